/// The most threads that any one kind of work gets. The rest is for Postgres, which usually shares the machine.
pub fn half_the_cores() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2))
}
