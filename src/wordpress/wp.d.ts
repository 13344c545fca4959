// The little that the block uses of the editor's global.
declare const wp: {
  blocks: { registerBlockType(name: string, settings: object): void };
  blockEditor: { InspectorControls: object; useBlockProps(): object };
  components: Record<
    'PanelBody' | 'RangeControl' | 'SelectControl' | 'TextControl' | 'ToggleControl',
    object
  >;
  element: {
    createElement: (type: object | string, props: object | null, ...children: object[]) => object;
    useEffect: (effect: () => () => void, dependencies: unknown[]) => void;
    useRef: <Value>(initial: null) => { current: Value | null };
  };
};
