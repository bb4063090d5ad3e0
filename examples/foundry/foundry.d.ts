// The parts of Foundry VTT v13's API that the module uses.

interface SceneDocument {
  readonly _source: { grid: object; flags: object };
  readonly tokens: { contents: TokenDocument[] };
  readonly templates: { contents: MeasuredTemplateDocument[] };
  readonly walls: { contents: EmbeddedDocument[] };
}

interface EmbeddedDocument {
  readonly id: string | null;
  readonly parent: SceneDocument | null;
  /** A copy of its stored data or, with false, of its current values. */
  toObject(source?: boolean): object;
}

interface TokenDocument extends EmbeddedDocument {
  readonly documentName: "Token";
}

interface MeasuredTemplateDocument extends EmbeddedDocument {
  readonly documentName: "MeasuredTemplate";
}

interface SettingConfig {
  name: string;
  hint?: string;
  type: BooleanConstructor | NumberConstructor | StringConstructor;
  default: boolean | number | string;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step: number };
  scope?: "world" | "client";
  config?: boolean;
}

declare const foundry: {
  documents: Record<"TokenDocument" | "MeasuredTemplateDocument", { prototype: object }>;
};

declare const game: {
  user: { isGM: boolean };
  settings: {
    register(namespace: string, key: string, data: SettingConfig): void;
    get(namespace: "core", key: "coneTemplateType"): "round" | "flat";
    get(namespace: string, key: string): unknown;
  };
};

declare const canvas: {
  scene: SceneDocument | null;
  tokens: { setTargets(targetIds: (string | null)[]): void };
};

declare const Hooks: { once(hook: "init", fn: () => void): number };
