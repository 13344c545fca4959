// The little that the blocks use of the editor's globals.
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
    useRef: <Value>(initial: null) => { current: Value | null };
  };
  /** Only the editor of posts has this store. */
  data: {
    select(
      store: 'core/editor',
    ): { getEditedPostAttribute(name: 'date'): string | undefined } | undefined;
  };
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
