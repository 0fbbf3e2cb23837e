// Start the slides, and make each playable as large as its slide allows.
/* global Reveal, RevealNotes, MathJax */
"use strict";

window.addEventListener("load", async () => {
  const [WIDTH, HEIGHT] = [960, 540];
  await MathJax.startup.promise;
  await document.fonts.ready;
  await Reveal.initialize({
    width: WIDTH, height: HEIGHT, margin: 0.03, maxScale: 5, center: false, hash: true, transition: "none",
    defaultTiming: 60, slideNumber: true, pdfSeparateFragments: false, pdfMaxPagesPerSlide: 1, scrollActivationWidth: null, plugins: [RevealNotes],
  });
  function fit(slide) {
    const game = slide.querySelector(".cg-play");
    if (!game) return;
    // The wheel is a game above a laboratory. The game fills the slide, and the rest scrolls.
    const lab = game.shadowRoot.querySelector(".lab");
    const height = game.offsetHeight - (lab && !Reveal.isPrintView() ? lab.offsetHeight : 0);
    const scale = Math.min(WIDTH / game.offsetWidth, (HEIGHT - (lab ? 0 : 10)) / height);
    game.style.transform = `translateX(${(WIDTH - scale * game.offsetWidth) / 2}px) scale(${scale})`;
  }
  const fitShown = () => (Reveal.isPrintView() ? Reveal.getSlides() : [Reveal.getCurrentSlide()]).forEach(fit);
  for (const event of ["slidechanged", "pdf-ready"]) Reveal.on(event, fitShown);
  const growing = new ResizeObserver(fitShown);
  for (const game of document.querySelectorAll(".cg-play")) growing.observe(game);
  fitShown();

  // A playable keeps its keys to itself. It may keep the arrows only if it was reached by the keyboard.
  const MOVES = { PageDown: "next", PageUp: "prev", ArrowRight: "next", ArrowDown: "next", ArrowLeft: "prev", ArrowUp: "prev" };
  // In a field they are for editing, until Enter is pressed.
  let [pointed, entered] = [false, false];
  addEventListener("pointerdown", () => { [pointed, entered] = [true, false]; }, true);
  addEventListener("keydown", (event) => {
    pointed &&= event.key !== "Tab";
    const typing = event.composedPath()[0].matches?.("input:not([type=range], [type=checkbox], [type=radio])");
    if (!MOVES[event.key]) entered = typing && event.key === "Enter";
    if (!MOVES[event.key] || !event.target.closest?.(".cg-play") || !(event.key.startsWith("Page") || (typing ? entered : pointed))) return;
    event.preventDefault();
    event.stopPropagation();
    Reveal[MOVES[event.key]]();
  }, true);
  document.documentElement.dataset.typeset = "done";
});
