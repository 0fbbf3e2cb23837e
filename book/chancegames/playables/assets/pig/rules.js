/* exported Pig */

/** Pig to a goal, solved. Scores are always given as those of the side to play, and then the other's. */
class Pig {
  constructor(goal) {
    this.goal = goal;
    this.fresh = Array.from({ length: goal }, () => new Float64Array(goal));
    this.best = new Float64Array(goal + 6);
    this.busts = new Float64Array(goal + 6);
    this.rolls = new Float64Array(goal);
    for (let total = 2 * goal - 2; total >= 0; total -= 1) {
      for (let i = Math.max(0, total - goal + 1); i <= total / 2; i += 1) this.settle(i, total - i);
    }
  }

  /**
   * Two fresh turns, each of which leads to the other on a one. While neither side changes its choices
   * each value is linear in the other, so solve the two lines, and repeat until they stay put.
   */
  settle(i, j) {
    const { fresh } = this;
    [fresh[i][j], fresh[j][i]] = [fresh[i + 1]?.[j] ?? 1, fresh[j][i + 1] ?? 1];
    for (let moved = 1; moved > 1e-13;) {
      const [x, y] = [fresh[i][j], fresh[j][i]];
      const [mine, myBust] = [this.rolling(i, j)[0] - x, this.busts[0]];
      const [theirs, theirBust] = [this.rolling(j, i)[0] - y, this.busts[0]];
      fresh[i][j] = x + (mine - myBust * theirs) / (1 - myBust * theirBust);
      fresh[j][i] = y + (theirs - theirBust * mine) / (1 - myBust * theirBust);
      moved = Math.abs(mine) + Math.abs(theirs);
    }
  }

  /** The chance of winning after holding. */
  holding(i, j, pot) {
    return i + pot >= this.goal ? 1 : 1 - this.fresh[j][i + pot];
  }

  /** The chance of winning after rolling, for each pot. It lasts until the next call, as does `busts`, the chance of a one. */
  rolling(i, j) {
    const { best, busts, rolls } = this;
    best.fill(1, this.goal - i);
    busts.fill(0, this.goal - i);
    for (let pot = this.goal - i - 1; pot >= 0; pot -= 1) {
      let total = 1 - this.fresh[j][i];
      let bust = 1;
      for (let face = 2; face <= 6; face += 1) {
        total += best[pot + face];
        bust += busts[pot + face];
      }
      rolls[pot] = total / 6;
      const hold = pot ? this.holding(i, j, pot) : 0;
      best[pot] = Math.max(rolls[pot], hold);
      busts[pot] = hold > rolls[pot] ? 0 : bust / 6;
    }
    return rolls;
  }

  options(i, j, pot) {
    return { roll: this.rolling(i, j)[pot], hold: this.holding(i, j, pot) };
  }

  /** Whether to hold, for each pot short of the goal. */
  holds(i, j) {
    const rolls = this.rolling(i, j);
    return Array.from({ length: this.goal - i }, (_, pot) => pot > 0 && this.holding(i, j, pot) > rolls[pot]);
  }

  static die() {
    return 1 + Math.floor(6 * Math.random());
  }
}
