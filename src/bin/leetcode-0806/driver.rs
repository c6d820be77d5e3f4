pub fn hanoi_call(mut a: Vec<i32>) -> Vec<i32> {
    let (mut b, mut c) = (Vec::new(), Vec::new());
    Solution::hanota(&mut a, &mut b, &mut c);
    crate::note("lists", &[&a, &b, &c]);
    c
}
