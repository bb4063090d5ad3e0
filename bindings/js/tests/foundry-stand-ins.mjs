// Stand-ins for the parts of Foundry VTT v13 that examples/foundry uses. Names, signatures and
// default fields follow @league-of-foundry-developers/foundry-vtt-types 13.345.1, and
// `TokenLayer#setTargets` follows its own documentation.

class Document {
  constructor(data, { parent = null } = {}) {
    this._source = { _id: null, flags: {}, ...this.constructor.initial, ...data };
    Object.assign(this, structuredClone(this._source));
    this.parent = parent;
  }

  get id() {
    return this._id;
  }

  get documentName() {
    return this.constructor.documentName;
  }

  updateSource(changes) {
    Object.assign(this._source, changes);
    Object.assign(this, changes);
  }

  toObject(source = true) {
    const fields = Object.keys(this._source).map((key) => [
      key,
      (source ? this._source : this)[key],
    ]);
    return structuredClone(Object.fromEntries(fields));
  }
}

class TokenDocument extends Document {
  static documentName = "Token";
  static initial = { x: 0, y: 0, width: 1, height: 1, shape: 4, elevation: 0, hidden: false };
}

export class MeasuredTemplateDocument extends Document {
  static documentName = "MeasuredTemplate";
  static initial = { t: "circle", x: 0, y: 0, distance: 0, direction: 0, angle: 0, width: 0 };
}

class WallDocument extends Document {
  static documentName = "Wall";
  static initial = { move: 20, sight: 20, dir: 0, door: 0, ds: 0 };
}

/** Game systems bring subclasses. */
class SystemToken extends TokenDocument {}

class Collection extends Map {
  get contents() {
    return [...this.values()];
  }
}

export class Scene extends Document {
  static initial = { grid: { type: 1, size: 100, distance: 5, units: "ft" } };

  constructor(data) {
    super(data);
    const types = { tokens: SystemToken, templates: MeasuredTemplateDocument, walls: WallDocument };
    for (const [name, Type] of Object.entries(types)) {
      const documents = (data[name] ?? []).map((each) => new Type(each, { parent: this }));
      this[name] = new Collection(documents.map((document) => [document.id, document]));
    }
  }
}

class ClientSettings {
  settings = new Map();
  #values = new Map();

  register(namespace, key, data) {
    this.settings.set(`${namespace}.${key}`, data);
  }

  get(namespace, key) {
    const id = `${namespace}.${key}`;
    if (!this.settings.has(id)) throw new Error(`"${id}" is not a registered game setting`);
    return this.#values.get(id) ?? this.settings.get(id).default;
  }

  async set(namespace, key, value) {
    this.get(namespace, key);
    this.#values.set(`${namespace}.${key}`, value);
  }
}

const hooks = [];
globalThis.Hooks = { once: (hook, fn) => hooks.push({ hook, fn }) };
globalThis.foundry = { documents: { TokenDocument, MeasuredTemplateDocument } };

/** Starts a new world, in which a Gamemaster views `scene`. Modules are imported before this. */
export function launch(scene) {
  const game = { user: { isGM: true, targets: new Set() }, settings: new ClientSettings() };
  game.settings.register("core", "coneTemplateType", { default: "round" });
  function setTargets(targetIds) {
    const documents = [...targetIds].map((id) => scene.tokens.get(id)).filter(Boolean);
    game.user.targets = new Set(documents.map((document) => ({ document })));
  }
  Object.assign(globalThis, { game, canvas: { scene, tokens: { setTargets } } });
  for (const { hook, fn } of hooks) if (hook === "init") fn();
  return game;
}
