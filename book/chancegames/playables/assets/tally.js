/* exported Tally */

/** The running mean of some games, with its standard error and a margin of two. */
class Tally {
  games = 0;
  sum = 0;
  squares = 0;

  add(won) {
    this.games += 1;
    this.sum += won;
    this.squares += won * won;
  }

  get mean() {
    return this.sum / this.games;
  }

  get error() {
    const variance = (this.squares - this.sum * this.mean) / (this.games - 1);
    return Math.sqrt(variance / this.games);
  }

  get margin() {
    return 2 * this.error;
  }
}
