// Which cells an edited cell draws on, beyond those that the printed one did.

const SUPPLIED = ["check", "show", "display"]; // The page gives these to every cell.

/** The cells to run before `cell`, in order. Python has said which names each `binds` and `uses`. */
export function needs(cells, cell) {
  const earlier = cells.slice(0, cells.indexOf(cell));
  const wanted = new Set(earlier.filter(({ id }) => cell.needs.includes(id)));
  // One that she had to stop would only hold this one up too.
  const offered = earlier.filter((other) => !other.stopped && (other.edited || other.offers));
  const extra = offered.filter((other) => other.edited && other.mutates);
  for (const name of cell.edited ? cell.uses : []) {
    if (SUPPLIED.includes(name)) continue;
    const binding = offered.filter(({ binds }) => binds.includes(name) || binds.includes("*"));
    const known = binding.some((other) => wanted.has(other));
    const candidates = binding.filter((other) => !known || other.main);
    extra.push(...candidates.filter(({ binds }) => binds.includes("*")), ...candidates.filter(({ binds }) => binds.includes(name)).slice(-1));
  }
  for (const other of extra.reverse()) {
    if (!wanted.has(other)) for (const each of [...needs(cells, other), other]) wanted.add(each);
  }
  return earlier.filter((other) => wanted.has(other));
}
