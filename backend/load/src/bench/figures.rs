use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use tokio::time::Instant;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Latency {
    pub p50_ms: f64,
    pub p99_ms: f64,
    pub max_ms: f64,
}

impl Latency {
    /// By nearest rank. `None` with no samples.
    pub fn of(samples: &mut [Duration]) -> Option<Self> {
        samples.sort_unstable();
        let percentile = |percent: usize| {
            let rank = (samples.len() * percent).div_ceil(100);
            Some(rounded(samples.get(rank.checked_sub(1)?)?.as_secs_f64() * 1000.0, 3))
        };
        Some(Self { p50_ms: percentile(50)?, p99_ms: percentile(99)?, max_ms: percentile(100)? })
    }
}

#[derive(Serialize)]
pub struct Timing {
    samples: usize,
    #[serde(flatten)]
    pub latency: Latency,
}

impl Timing {
    /// Does the work again and again, one at a time: first for a fifth of the window, to warm up.
    pub async fn of(window: Duration, mut work: impl AsyncFnMut() -> Result<()>) -> Result<Self> {
        let opens = Instant::now() + window / 5;
        let mut samples = Vec::new();
        loop {
            let began = Instant::now();
            work().await?;
            samples.extend((began >= opens).then(|| began.elapsed()));
            if began >= opens + window
                && let Some(latency) = Latency::of(&mut samples)
            {
                return Ok(Self { samples: samples.len(), latency });
            }
        }
    }
}

pub fn rounded(value: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    (value * scale).round() / scale
}

pub fn mib(kib: f64) -> f64 {
    rounded(kib / 1024.0, 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let of =
            |count: u64| Latency::of(&mut (1..=count).rev().map(Duration::from_millis).collect::<Vec<_>>());
        assert_eq!(of(0), None);
        assert_eq!(of(1), Some(Latency { p50_ms: 1.0, p99_ms: 1.0, max_ms: 1.0 }));
        assert_eq!(of(5), Some(Latency { p50_ms: 3.0, p99_ms: 5.0, max_ms: 5.0 }));
        assert_eq!(of(200), Some(Latency { p50_ms: 100.0, p99_ms: 198.0, max_ms: 200.0 }));
    }
}
