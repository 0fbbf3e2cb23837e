/* global svg */
/* exported POINTS, across, board, checker, arrange */

const POINTS = [6, 5, 4, 3, 2, 1];
const across = (point) => (point ? 31 + 42 * (6 - point) : 291);

/** The two home boards, 320 wide, with the felt beginning 22 from the top and the bottom. */
function board(height) {
  const [base, depth] = [height - 22, 0.4 * (height - 44)];
  return [
    svg("rect", { width: 320, height, rx: 12, fill: "#6b4424" }),
    svg("path", { d: `M10 22h252V${base}H10z`, fill: "#24614a" }),
    svg("text", { class: "frame", x: 136, y: 15 }, "opponent"),
    ...POINTS.flatMap((point) => {
      const [x, shades] = [across(point), ["#b98f56", "#e9dcbc"]];
      return [
        svg("path", { d: `M${x - 20} ${base}h40l-20 ${-depth}z`, fill: shades[point % 2] }),
        svg("path", { d: `M${x - 20} 22h40l-20 ${depth}z`, fill: shades[1 - (point % 2)] }),
        svg("text", { class: "frame", x, y: height - 7 }, point),
      ];
    }),
  ];
}

function checker() {
  return svg("g", { class: "checker" }, svg("circle", { r: 16 }), svg("circle", { r: 10 }));
}

/** Stack a side's checkers from the edge at `base`, upwards (-1) or downwards (1). */
function arrange(group, checkers, base, direction) {
  checkers.forEach((point, i) => {
    const beneath = checkers.slice(0, i).filter((at) => at === point).length;
    group.children[i].style.transform = `translate(${across(point)}px, ${base + direction * (17 + 33 * beneath)}px)`;
  });
}
