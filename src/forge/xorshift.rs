//! Marsaglia's xorshift128, seeded and scaled as Unity's `Random` is, so that known splits give known arts.

pub(super) struct Xorshift([u32; 4]);

const SEED_MULTIPLIER: u32 = 1_812_433_253;
const MANTISSA: u32 = (1 << 23) - 1;

impl Xorshift {
    pub fn new(seed: u32) -> Self {
        let mut word = seed;
        Self([(); 4].map(|()| {
            let next = word.wrapping_mul(SEED_MULTIPLIER).wrapping_add(1);
            std::mem::replace(&mut word, next)
        }))
    }

    fn next(&mut self) -> u32 {
        let [x, y, z, w] = self.0;
        let t = x ^ (x << 11);
        self.0 = [y, z, w, w ^ (w >> 19) ^ t ^ (t >> 8)];
        self.0[3]
    }

    pub fn below(&mut self, limit: u32) -> u32 {
        self.next() % limit
    }

    pub fn between(&mut self, [low, high]: [f64; 2]) -> f64 {
        let t = f64::from(self.next() & MANTISSA) / f64::from(MANTISSA);
        t * low + (1.0 - t) * high
    }
}
