/** An amount of work, in steps of the search. It is not time, so a task gives the same result on any machine. */
export class Budget {
  left: number;
  /** A time by `Date.now()` at which to give up all the same. */
  private readonly deadline: number;
  private readonly whole: number;
  private readonly parent: Budget | undefined;

  constructor(work: number, deadline = Infinity, parent?: Budget) {
    this.left = work;
    this.deadline = deadline;
    this.whole = parent?.whole ?? work;
    this.parent = parent;
  }

  get isSpent(): boolean {
    return this.left <= 0 || (this.deadline < Infinity && Date.now() > this.deadline);
  }

  spend(work: number): void {
    this.left -= work;
    this.parent?.spend(work);
  }

  /** A part for one search, as a share of the outermost budget. What that search leaves is there for the next. */
  share(share: number): Budget {
    return new Budget(Math.min(share * this.whole, this.left), this.deadline, this);
  }
}
