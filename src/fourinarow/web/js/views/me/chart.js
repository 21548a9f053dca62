/** A line through evenly spaced games, over an axis of evenly spaced marks. */

import { find, make } from "../../platform/dom.js";

/** More would only look like noise. */
const MOST_POINTS = 40;

/** Always with the first and the last. @param {number[]} values */
function thinned(values) {
  const count = Math.min(values.length, MOST_POINTS);
  const stride = (values.length - 1) / Math.max(count - 1, 1);
  return Array.from({ length: count }, (_, index) => values[Math.round(index * stride)]);
}

/**
 * @param {HTMLElement} chart
 * @param {(Node | string)[]} marks From the lowest. Each has a band of the chart, and sits in its middle.
 * @param {number[]} heights Oldest first: 0 at the lowest mark, 1 at the next, and so on.
 * @param {...Node} tip What rides on the end of the line.
 */
export function drawChart(chart, marks, heights, ...tip) {
  const fromTop = thinned(heights).map((height) => 100 - (100 * (height + 0.5)) / marks.length);
  const [first, ...later] = fromTop;
  const rest = later.length ? later : [first];
  const line = `M0,${first} ${rest.map((y, at) => [(100 * (at + 1)) / rest.length, y]).join(" ")}`;
  find(".line", SVGElement, chart).setAttribute("d", line);
  find(".area", SVGElement, chart).setAttribute("d", `${line} V100 H0 Z`);
  find(".axis", HTMLElement, chart).replaceChildren(
    ...marks.map((mark) => make("div", {}, make("span", {}, mark))),
  );
  find(".tip", HTMLElement, chart).replaceChildren(...tip);
  chart.style.setProperty("--end", `${fromTop.at(-1)}%`);
}
