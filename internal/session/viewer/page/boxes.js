// The ways in which pages take a code other than in one plain field.

import { allInputs, isDate, isField, labelOf, nameOf } from "./elements.js";

/** A narrower field has room for a letter or two. */
const maxBoxWidth = 80;
/** The most letters in one group of a code. */
const maxGroup = 5;

/** @param {HTMLInputElement} input */
const takesGroup = (input) => input.maxLength > 0 && input.maxLength <= maxGroup;
/** @param {Element} element @returns {element is HTMLInputElement} */
export const isSmall = (element) =>
  element instanceof HTMLInputElement && (takesGroup(element) || element.offsetWidth < maxBoxWidth);

/** Whether each has a name of its own, as sizes or the parts of a date do and "Digit 1", "Digit 2" do not. @param {Element[]} row */
const areNamedApart = (row) => new Set(row.map((box) => labelOf(box).replace(/\d/g, ""))).size === row.length;

/**
 * The row of inputs that hold one value with a field, if there is one. It goes by their order, since pages wrap them in any way.
 * @param {Element | null} field
 * @returns {{kind: "boxes" | "narrow" | "groups", inputs: HTMLInputElement[]} | undefined}
 */
export function rowOf(field) {
  const minBoxes = 3;
  const minCode = 4;
  if (!field || !isField(field) || !isSmall(field)) return undefined;
  const inputs = allInputs().filter((input) => input === field || (isField(input) && input.offsetWidth > 0));
  /** @param {(input: HTMLInputElement) => boolean} fits */
  const run = (fits) => {
    const ends = (/** @type {HTMLInputElement} */ input) => input.form !== field.form || !fits(input);
    const at = inputs.indexOf(field);
    if (at < 0 || ends(field)) return [];
    const after = inputs.findIndex((input, i) => i > at && ends(input));
    return inputs.slice(inputs.findLastIndex((input, i) => i < at && ends(input)) + 1, after < 0 ? undefined : after);
  };
  const line = field.getBoundingClientRect();
  const isInLine = (/** @type {Element} */ input) =>
    Math.abs(input.getBoundingClientRect().y - line.y) <= line.height / 2;

  // The first box may take more, so that a whole code can be filled in.
  const letters = run(
    (input) => input.maxLength === 1 || (input.offsetWidth < maxBoxWidth && input.value.length < 2 && isInLine(input)),
  );
  const limited = letters.filter((input) => input.maxLength === 1).length;
  if (limited >= minCode || (limited >= minBoxes && !areNamedApart(letters))) return { kind: "boxes", inputs: letters };
  const isGrid = field.closest("td")?.querySelectorAll("input").length === 1;
  if (letters.length >= minCode && !areNamedApart(letters) && !isGrid) return { kind: "narrow", inputs: letters };

  // The groups of a date or a telephone number differ in length.
  const groups = run((input) => takesGroup(input) && isInLine(input));
  const areAlike = groups.length > 1 && groups.every((input) => input.maxLength === field.maxLength);
  return areAlike && !(groups.every(labelOf) && areNamedApart(groups)) ? { kind: "groups", inputs: groups } : undefined;
}

/** Whether a short field's own text cannot be seen, as when slots draw a code. @param {Element} field */
export function hasSlots(field) {
  const maxSlots = 12;
  const minOpacity = 0.1;
  if (!(field instanceof HTMLInputElement)) return false;
  const { opacity, webkitTextFillColor, clip, clipPath } = getComputedStyle(field);
  const { width, height, right, bottom } = field.getBoundingClientRect();
  const isShort = field.maxLength > 0 ? field.maxLength <= maxSlots : /^\d+$/.test(field.value);
  const isClear = Number(opacity) < minOpacity || /^rgba.*, 0\)$/.test(webkitTextFillColor);
  const isCut = Math.min(width, height) <= 1 || clip !== "auto" || /^inset\((50|100)%/.test(clipPath);
  const isOutside = Math.min(right + scrollX, bottom + scrollY) < 0;
  const isOutOfSight = field.checkVisibility() && (isCut || isOutside);
  return isShort && (isClear || isOutOfSight) && !isDate(field);
}

/** @param {Element} key */
export const digitOf = (key) => /^"(\d)[ A-Z+]{0,5}"$/.exec(nameOf(key))?.[1];

/** The keypad that an element is a key of, if any: the names of its keys would spell a PIN. @param {Element} key */
export function keypadOf(key) {
  const maxKeys = 30;
  if (!digitOf(key)) return undefined;
  for (let pad = key.parentElement, up = 0; pad && up < 4; pad = pad.parentElement, up++) {
    const keys = [...pad.querySelectorAll(key.localName)];
    const digits = keys.length <= maxKeys ? keys.map(digitOf) : [];
    // A scale from 0 to 10 has all the digits too.
    if (new Set(digits.filter(Boolean)).size === 10)
      return keys.some((one) => nameOf(one) === '"10"') ? undefined : pad;
  }
  return undefined;
}
