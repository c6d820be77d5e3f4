const { run } = require("./hanoi_harness.js");

run((find, [n]) => {
  const Solution = find("Solution");
  return new Solution().towerOfHanoi(n, 1, 3, 2);
});
