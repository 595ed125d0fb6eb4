// Turns each part of a page into elements. It knows no game, and all its words come from the table.

import { element } from "./dom.js";

/** @typedef {import("./types").Action} Action */

/** @param {import("./types").Part} part */
export function showPart(part) {
  switch (part.kind) {
    case "text":
      return element(part.style === "title" ? "h2" : "p", { class: part.style }, part.text);
    case "dice":
      return dice(part.faces, part.label);
    case "buttons":
      return element("div", { class: "buttons" }, ...part.actions.map(actionButton));
    case "pick":
      return group("pick", part.label, element("div", {}, ...part.options.map(option)));
    case "list":
      return element("ul", { class: "list" }, ...part.entries.map(entry));
    case "stepper": {
      const value = element("output", {}, part.value);
      const row = element("div", {}, step(part.less, "−"), value, step(part.more, "+"));
      return group("stepper", part.label, row);
    }
    case "field":
      return field(part.label, part.limit, part.value, part.send);
  }
}

/** @param {import("./types").Header} header */
export function showHeader({ seat, name, score, unit, chips, menu }) {
  const menuButton =
    menu && button(menu, { class: "menu", "aria-label": menu.label }, icon("pause"));
  return [
    element("span", { class: "badge", "aria-hidden": "true" }, String(seat)),
    element("h1", {}, name),
    element("p", { class: "score" }, element("b", {}, score), ` ${unit}`),
    menuButton || element("span", { class: "menu" }),
    element("div", { class: "chips" }, ...chips.map(showChip)),
  ];
}

/** @param {import("./types").Chip} chip */
export function showChip({ text, icon: name, colour }) {
  return element("span", { class: "chip", "data-colour": colour }, name && icon(name), text);
}

/**
 * While it is closed, the secret is not in the document at all.
 * @param {import("./types").Secret} secret
 * @param {boolean} open
 */
export function showSecret({ label, hint, title, text, faces }, open) {
  const pad = element(
    "button",
    { class: "pad", "aria-expanded": String(open) },
    icon(open ? "eye" : "eye_off"),
    element("b", {}, label),
    element("span", {}, hint),
  );
  const inside = open && [
    title && element("h2", {}, title),
    faces.length > 0 && dice(faces, faces.join(", ")),
    text && element("p", {}, text),
  ];
  return [pad, element("div", { class: "revealed", "aria-live": "polite" }, ...(inside || []))];
}

/**
 * @param {Action | null} action
 * @param {Record<string, string | boolean | null>} attributes
 * @param {(Node | string | null | false)[]} children
 */
function button(action, attributes, ...children) {
  const does = action && {
    "data-action": action.id,
    "data-key": action.id.split(":")[0],
    "data-live-at": action.liveAt,
    "data-repeats": action.repeats,
  };
  const disabled = !action || action.disabled;
  return element("button", { type: "button", ...does, disabled, ...attributes }, ...children);
}

/** @param {Action} action */
function actionButton(action) {
  const big = action.races && action.button === "call";
  const look = { class: big ? "action big" : "action", "data-button": action.button };
  return button(action, look, action.label);
}

/** @param {import("./types").Option} option */
function option({ label, action, picked, face }) {
  const state = { "aria-pressed": String(picked), "aria-label": label };
  return button(action, { ...state, class: face ? null : "word" }, face ? die(face) : label);
}

/** @param {import("./types").Entry} entry */
function entry({ title, action, detail, note, icon: name, colour, barred }) {
  const inside = [
    name && icon(name),
    element("b", {}, title),
    note && element("span", { class: "price" }, note),
    detail && element("span", { class: "detail" }, detail),
    barred && element("span", { class: "barred" }, barred),
  ];
  const look = { class: "entry", "data-colour": colour };
  const readOnly = !action && !barred;
  return element(
    "li",
    {},
    readOnly ? element("div", look, ...inside) : button(action, look, ...inside),
  );
}

/**
 * @param {Action | null} action
 * @param {string} sign
 */
function step(action, sign) {
  return button(action, { "aria-label": action?.label ?? sign }, sign);
}

/**
 * @param {string} label
 * @param {number} limit
 * @param {string} value
 * @param {Action} send
 */
function field(label, limit, value, send) {
  const input = element("input", {
    type: "text",
    maxlength: limit,
    value,
    required: true,
    autocomplete: "off",
    enterkeyhint: "done",
  });
  const look = { class: "action", "data-button": "ok", disabled: send.disabled };
  // Changing what is there is a side errand, so it takes less room than a question does.
  const kind = value ? "field filled" : "field";
  const which = { class: kind, "data-key": `${send.id} ${label}`, "data-send": send.id };
  return element(
    "form",
    which,
    element("label", {}, label, input),
    element("button", look, send.label),
  );
}

/**
 * @param {string} kind
 * @param {string} label
 * @param {Node} inside
 */
function group(kind, label, inside) {
  return element("fieldset", { class: kind }, element("legend", {}, label), inside);
}

/**
 * @param {number[]} faces
 * @param {string} label
 */
function dice(faces, label) {
  return element("div", { class: "dice", role: "img", "aria-label": label }, ...faces.map(die));
}

/** @param {number} face */
function die(face) {
  return element("span", { class: "die" }, face ? String(face) : "?");
}

/** @param {string} name */
function icon(name) {
  return element("span", { class: "icon", "data-icon": name, "aria-hidden": "true" });
}
