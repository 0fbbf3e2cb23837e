/* exported flow */

/**
 * The state after each of `rounds` rounds: the chance of each gap, how much came to it from each other,
 * and the chances that have drained away so far, by length and by winnings.
 */
function flow({ p, q }, rounds) {
  const states = [{ playing: new Map([[0, 1]]), lengths: [0], winnings: [], moves: [] }];
  for (let round = 1; round <= rounds; round += 1) {
    const last = states.at(-1);
    const next = { playing: new Map(), lengths: [...last.lengths, 0], winnings: [...last.winnings, 0], moves: [] };
    for (const [gap, here] of last.playing) {
      const [emptier, rise, fall] = [(round - 1 - gap) / 2, p[gap] * q[gap], (1 - p[gap]) * (1 - q[gap])];
      for (const [to, share] of gap ? [[gap - 1, fall], [gap + 1, rise]] : [[1, fall + rise]]) {
        next.playing.set(to, (next.playing.get(to) ?? 0) + here * share);
        next.moves.push([gap, to, here * share]);
      }
      next.lengths[round] += here * (1 - rise - fall);
      next.winnings[emptier + gap] += here * p[gap] * (1 - q[gap]);
      next.winnings[emptier] += here * (1 - p[gap]) * q[gap];
    }
    states.push(next);
  }
  return states;
}
