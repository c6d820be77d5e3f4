# GeeksforGeeks: Help the Old Man!!!
# https://www.geeksforgeeks.org/problems/help-the-old-man3848/1
#
# The largest of N plates makes move 2^(N-1). Before that move, the other plates go to the spare
# box. After it, they come from the spare box. So keep only the half that holds move n.
from typing import List


class Solution:
    def shiftPile(self, N: int, n: int) -> List[str]:
        source, target, spare = 1, 3, 2
        middle = 2 ** (N - 1)
        # The site's bounds allow an n after the last move. Then `middle > 1` ends the loop.
        while n != middle and middle > 1:
            if n < middle:
                target, spare = spare, target
            else:
                source, spare = spare, source
                n -= middle
            middle //= 2
        # The site joins the two items to other text, so they must be strings.
        return [str(source), str(target)]
