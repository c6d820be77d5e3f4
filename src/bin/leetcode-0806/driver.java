import java.util.ArrayList;
import java.util.Collection;

class HanoiDriver {
    private static Peg a, b, c;
    private static int moves;
    private static boolean hasBadMove;

    // A list that notes the first time that a disk lands on a smaller one.
    private static class Peg extends ArrayList<Integer> {
        private static final long serialVersionUID = 1;

        @Override
        public boolean add(Integer disk) {
            return watched(super.add(disk));
        }

        @Override
        public void add(int index, Integer disk) {
            super.add(index, disk);
            watched(true);
        }

        @Override
        public boolean addAll(Collection<? extends Integer> disks) {
            return watched(super.addAll(disks));
        }

        private boolean watched(boolean hasGrown) {
            if (hasGrown) moves++;
            for (int i = 1; i < size() && !hasBadMove; i++) {
                hasBadMove = get(i - 1) != null && get(i) != null && get(i - 1) < get(i);
                if (hasBadMove) HanoiHarness.note("bad-move", moves, a, b, c);
            }
            return hasGrown;
        }
    }

    public static void main(String[] args) throws Throwable {
        HanoiHarness.run(disks -> {
            a = new Peg();
            b = new Peg();
            c = new Peg();
            for (int disk : disks) a.add(disk);
            moves = 0;
            hasBadMove = false;
            new Solution().hanota(a, b, c);
            HanoiHarness.note("lists", a, b, c);
            return c;
        });
    }
}
