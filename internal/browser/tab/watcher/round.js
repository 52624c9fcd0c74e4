import { apply, now, wrap } from "./builtins.js";

// How long a page may keep changing before that is its habit and not an answer on its way.
export const CHURN_MS = 1500;
// A round that nobody ends, as after a person's navigation, ends by itself.
const ROUND_MS = 15000;

// A round is one load or one action. What begins outside one is the page's own routine.
export const round = { id: 1, began: now(), ended: false, load: true };

export const inRound = () => !round.ended && now() - round.began < ROUND_MS;

// What follows the answer to a question belongs to the round that asked it, however long that took.
// A loop of dialogs can also be interrupted only where it enters a function such as this one.
for (const question of ["alert", "confirm", "prompt"]) {
  wrap(window, question, (native, self, args) => {
    const answer = apply(native, self, args);
    round.began = now();
    round.ended = false;
    return answer;
  });
}
