/* global svg */
/* exported plot */

/**
 * Axes that fill a frame. Each of `x` and `y` is its ticks, from least to greatest. `below` names
 * the horizontal axis, and `above` the vertical one. `inset` is a margin at each side, for bars.
 */
function plot({ x: xTicks, y: yTicks, below, above, frame: [left, top, right, bottom], inset = 0, showX = String, showY = String }) {
  const share = (ticks, at) => (at - ticks[0]) / (ticks.at(-1) - ticks[0]);
  const [from, to] = [left + 38, right - 12];
  const x = (at) => from + inset + (to - from - 2 * inset) * share(xTicks, at);
  const y = (at) => bottom - 34 - (bottom - top - 58) * share(yTicks, at);
  return {
    x,
    y,
    axes: [
      svg("text", { class: "start", x: left, y: top + 11 }, above),
      ...yTicks.flatMap((at) => [
        svg("path", { class: "grid", d: `M${from} ${y(at)}H${to}` }), svg("text", { class: "end", x: from - 5, y: y(at) + 4 }, showY(at))]),
      ...xTicks.map((at) => svg("text", { x: x(at), y: bottom - 19 }, showX(at))),
      svg("text", { x: (from + to) / 2, y: bottom - 4 }, below),
    ],
    line: (points, tone, style = "") => svg("polyline", { class: `line ${style}`, "data-tone": tone, points: points.map(([a, b]) => [x(a), y(b)]) }),
    dot: (a, b, tone, r = 5) => svg("circle", { class: "solid", "data-tone": tone, cx: x(a), cy: y(b), r }),
    column: (a, low, high, tone, width) => svg("rect", { class: "solid", "data-tone": tone, x: x(a) - width / 2, width, y: y(high), height: y(low) - y(high) }),
    words: (a, b, tone, text, side = "") => svg("text", { class: side, "data-tone": tone, x: x(a), y: y(b) - 6 }, text),
  };
}
