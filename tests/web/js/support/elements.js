/** As much of a document as a mode needs to run. Nothing is laid out, and no markup is read. */

export class Element extends EventTarget {
  attributes = {};
  children = [];
  dataset = {};
  classList = { toggle() {} };
  style = { setProperty() {} };
  #found = {};

  /** Each selector finds an element of its own, the same one every time. */
  querySelector(selector) {
    this.#found[selector] ??= new Element();
    return this.#found[selector];
  }

  querySelectorAll = () => [];
  getElementById = (id) => this.querySelector(`#${id}`);
  createElement = () => new Element();

  get textContent() {
    return this.children.map((child) => child.textContent ?? child).join("");
  }

  set textContent(text) {
    this.children = [text];
  }

  append(...children) {
    this.children.push(...children);
  }

  replaceChildren(...children) {
    this.children = children;
  }

  setAttribute(name, value) {
    this.attributes[name] = value;
  }

  toggleAttribute() {}
  focus() {}
  showModal() {}
}

/** Its records are its own properties, as a browser's are. */
export class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    this[key] = String(text);
  }

  removeItem(key) {
    delete this[key];
  }
}
