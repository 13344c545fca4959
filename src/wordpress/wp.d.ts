// Types for the parts of the editor's globals that the blocks use.
interface PostStore {
  getEditedPostAttribute(name: 'date'): string | undefined;
  /** The post as it was last saved. */
  getCurrentPost(): { content?: unknown };
}

/** The widget editor has no store for a post. */
type Select = (store: 'core/editor') => PostStore | undefined;

declare const wp: {
  blocks: { registerBlockType(name: string, settings: object): void };
  blockEditor: { useBlockProps(): object } & Record<
    | 'ContrastChecker'
    | 'InspectorAdvancedControls'
    | 'InspectorControls'
    | 'MediaUpload'
    | 'MediaUploadCheck'
    | 'PanelColorSettings',
    object
  >;
  components: Record<
    | 'Button'
    | 'Notice'
    | 'PanelBody'
    | 'RangeControl'
    | 'SelectControl'
    | 'TextControl'
    | 'TextareaControl'
    | 'ToggleControl',
    object
  >;
  element: {
    Fragment: object;
    createElement: (type: object | string, props: object | null, ...children: unknown[]) => object;
    useEffect: (effect: () => void, dependencies: unknown[]) => void;
    useMemo: <Value>(make: () => Value, dependencies: unknown[]) => Value;
    useRef: <Value>(initial: null) => { current: Value | null };
  };
  data: { select: Select; useSelect: <Value>(read: (select: Select) => Value, on: []) => Value };
  htmlEntities: { decodeEntities: (html: string) => string };
  i18n: {
    __: (text: string, domain: 'game-2048-element') => string;
    sprintf: (format: string, ...values: (string | number)[]) => string;
  };
};

/** From includes/scripts.php. */
declare const game2048Site: {
  locale: string;
  languages: string[];
  timezone: string;
  /** The plugin's address. */
  folder: string;
  tables: [id: string, title: string][];
  /** Whether controls take the props for their new sizes. */
  hasNewControls: boolean;
};
