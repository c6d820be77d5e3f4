//! The ideas that solutions use.

#[derive(Clone, Copy)]
pub enum Idea {
    Recursion,
    Recurrence,
    Counting,
    BigIntegers,
    FastPower,
    Binary,
    BaseThree,
    Simulation,
    Sorting,
    Greedy,
    DynamicProgramming,
    FrameStewart,
    BreadthFirstSearch,
    SegmentTree,
}

impl Idea {
    /// What people search for, in English and in Chinese.
    pub fn names(self) -> &'static str {
        match self {
            Idea::Recursion => "recursion recursive 递归",
            Idea::Recurrence => "recurrence 递推",
            Idea::Counting => "counting combinatorics 计数",
            Idea::BigIntegers => "big integers bigint 高精度",
            Idea::FastPower => "fast power repeated squaring 快速幂",
            Idea::Binary => "binary bits 二进制 位运算",
            Idea::BaseThree => "ternary 三进制",
            Idea::Simulation => "simulation stack 模拟 栈",
            Idea::Sorting => "sorting 排序",
            Idea::Greedy => "greedy 贪心",
            Idea::DynamicProgramming => "dp dynamic programming 动态规划",
            Idea::FrameStewart => "frame-stewart",
            Idea::BreadthFirstSearch => "bfs breadth-first search 广度优先搜索 广搜",
            Idea::SegmentTree => "segment tree 线段树",
        }
    }
}
