/** As much of a document as the scripts need to run. Nothing is laid out, and no style applies. */

export class Element extends EventTarget {
  attributes = {};
  children = [];
  dataset = {};
  hidden = false;
  classList = { toggle() {} };
  style = { setProperty() {} };
  content = { cloneNode: () => new Element() };
  #found = {};

  /** Each selector finds an element of its own, the same one every time. */
  querySelector(selector) {
    const [first, ...rest] = selector.split(" ");
    this.#found[first] ??= this.first(first);
    return rest.length ? this.#found[first].querySelector(rest.join(" ")) : this.#found[first];
  }

  first() {
    return new Element();
  }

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

  removeAttribute(name) {
    delete this.attributes[name];
  }

  /** The first that scripts have put in this one with these words, and that can be tapped. */
  button(words) {
    if (this.onclick && this.textContent.startsWith(words)) return this;
    return this.children.map((child) => child.button?.(words)).find(Boolean);
  }

  hasAttribute = (name) => name in this.attributes;
  querySelectorAll = () => [];
  toggleAttribute() {}
  closest() {}
  focus() {}
  reset() {}
  scrollIntoView() {}

  close() {
    this.open = false;
  }

  showModal() {
    this.open = true;
  }
}

/** It has only the ids that are in the page's markup, hidden if they are there. */
export class Document extends Element {
  body = new Element();
  documentElement = new Element();
  #html;

  constructor(html) {
    super();
    this.#html = html;
    [, this.documentElement.lang, this.dir] = html.match(/<html lang="(.*?)" dir="(.*?)"/);
    [, this.documentElement.dataset.languages] = html.match(/data-languages='(.*?)'/);
    for (const [, id, json] of html.matchAll(/json" id="(\w+)">(.*?)<\/script>/g))
      this.getElementById(id).textContent = json;
  }

  first(selector) {
    const [, id] = selector.match(/^#([\w-]+)$/) ?? [];
    if (!id) return new Element();
    const [tag] = this.#html.match(`<[^<]* id="${id}"[^>]*>`) ?? [];
    return tag ? Object.assign(new Element(), { id, hidden: / hidden[ >]/.test(tag) }) : null;
  }

  getElementById = (id) => this.querySelector(`#${id}`);
  createElement = () => new Element();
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
