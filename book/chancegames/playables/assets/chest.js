/* global html, svg */
/* exported dollars, drawn, place, coin, heroine, chest, chestButton */

const PILES = "110210212020"; // The pile on which each new coin lands.
const CHEST = `<ellipse cx="75" cy="163" rx="70" ry="6" fill="#0002"/>
  <g class="chest">
    <rect class="glass" x="16" y="56" width="118" height="100" rx="4"/>
    <g class="coins"></g>
    <path d="M24 100 52 64h12L24 116zm0 22 45-58h4l-49 64z" fill="#fff" opacity=".22"/>
    <rect class="wood" x="10" y="151" width="130" height="11" rx="3"/>
    <g class="lid">
      <path class="wood" d="M10 58v-8q0-16 18-16h94q18 0 18 16v8z"/>
      <path d="M32 34h8v24h-8zm78 0h8v24h-8zM68 48h14v14H68z" fill="#d9b04a"/>
    </g>
    <text class="amount" x="75" y="108"></text>
    <g class="padlock">
      <path d="M66 56v-8a9 9 0 0 1 18 0v8" fill="none" stroke="#c9ced6" stroke-width="5"/>
      <rect x="59" y="54" width="32" height="25" rx="5" fill="#c8501e" stroke="#fff" stroke-width="1.5"/>
      <path d="M73 67a4 4 0 1 1 4 0l1 7h-6z" fill="#fff"/>
    </g>
  </g>`;

const dollars = (amount, decimals = 0) => `$${amount.toFixed(decimals)}`;

/** A box, drawn with these chances. */
function drawn(chances) {
  let luck = Math.random();
  return Math.max(0, chances.findIndex((chance) => (luck -= chance) < 0));
}

/** Stand a drawing at a point. Moving it again is a transition, if its class asks for one. */
function place(node, x, y, scale = 1) {
  node.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  return node;
}

function coin(x, y, fresh) {
  return svg("g", { class: fresh ? "coin fresh" : "coin" },
    svg("rect", { x: x - 16, y: y - 2, width: 32, height: 12, rx: 16, ry: 5 }),
    svg("ellipse", { cx: x, cy: y, rx: 16, ry: 5.5 }),
    svg("ellipse", { cx: x, cy: y, rx: 9, ry: 2.6, opacity: 0.5 }));
}

/** The player, 40 tall, with her feet at the origin. */
function heroine() {
  return svg("g", { class: "heroine" },
    svg("path", { d: "M-5 0v-8h-6l7-18h8l7 18h-6v8h-4v-8h-2v8z" }),
    svg("circle", { cx: -6, cy: -37, r: 3.5 }),
    svg("circle", { cy: -32, r: 7 }));
}

/** A chest 150 wide, standing on the origin. A fortune too tall for it is told by its label alone. */
function chest(count, { label = dollars(count), fresh, ...states } = {}) {
  const drawing = svg("g", { transform: "translate(-75 -162)" });
  drawing.innerHTML = CHEST;
  drawing.querySelector(".amount").textContent = label;
  drawing.querySelector(".coins").append(...[...PILES].slice(0, count).map((pile, i) =>
    coin(40 + 35 * pile, 140 - 7 * (PILES.slice(0, i).split(pile).length - 1), fresh && i === count - 1)));
  return svg("g", { class: Object.keys(states).filter((state) => states[state]).join(" ") }, drawing);
}

function chestButton(button, count, action, states) {
  button.classList.toggle("over", states.over);
  button.replaceChildren(svg("svg", { viewBox: "-75 -162 150 172", "aria-hidden": true }, chest(count, states)),
    html("span", { class: "action" }, action));
}
