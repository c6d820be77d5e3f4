const { note, run } = require("./hanoi_harness.js");

run((find, disks) => {
  const lists = [disks, [], []];
  let moves = 0;
  let hasBadMove = false;

  // Notes the first time that a disk lands on a smaller one.
  function watch(list, name) {
    function add(...values) {
      const before = list.length;
      const result = Array.prototype[name].apply(list, values);
      if (list.length > before) moves++;
      if (!hasBadMove && list.some((disk, at) => at > 0 && list[at - 1] < disk)) {
        hasBadMove = true;
        note("bad-move", moves, ...lists);
      }
      return result;
    }
    Object.defineProperty(list, name, { value: add });
  }

  for (const list of lists) {
    for (const name of ["push", "unshift", "splice"]) watch(list, name);
  }
  const hanota = find("hanota");
  hanota(...lists);
  note("lists", ...lists);
  return lists[2];
});
