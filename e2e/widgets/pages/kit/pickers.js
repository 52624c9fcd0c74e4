// The fields of the pages of pickers: what each holds at first, and how it is stored.
import dayjs from "dayjs";

const formats = { Pickup: "YYYY-MM-DD HH:mm", Start: "HH:mm", Period: "YYYY-MM" };
const march = (date) => new Date(2025, 2, date, 9);

/** Gives the first values in the type that a library takes. */
export const first = (as = (date) => date) => ({
  Stay: [as(march(10), "YYYY-MM-DD"), as(march(12), "YYYY-MM-DD")],
  Trip: undefined,
  Delivery: as(march(10), "YYYY-MM-DD"),
  ...Object.fromEntries(Object.entries(formats).map(([label, format]) => [label, as(march(10), format)])),
});

export const asText = (date, format) => dayjs(date).format(format);

export function stored(label, value) {
  if (Array.isArray(value)) return value.map((end) => stored(label, end));
  const date = dayjs(/^\d\d:/.test(value) ? `2025-03-10 ${value}` : (value ?? null));
  return date.isValid() ? date.format(formats[label] ?? "YYYY-MM-DD") : null;
}

/** No delivery can be had after April. */
export const last = new Date(2025, 3, 30);
export const isLate = (date) => dayjs(date).isAfter(last, "day");
