const { run } = require("./hanoi_harness.js");

run((find, [n]) => {
  const solution = find("solution");
  return solution(n);
});
