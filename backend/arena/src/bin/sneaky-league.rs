//! The trainer's other half. Each line of its input is an order in JSON. Each answer is a length, in eight
//! bytes with the lowest first, and then a safetensors file of that length.

use std::io::{Write, stdin, stdout};

use sneaky_arena::league::Order;

fn main() -> anyhow::Result<()> {
    let mut output = stdout().lock();
    for line in stdin().lines() {
        let batch = serde_json::from_str::<Order>(&line?)?.fill()?;
        output.write_all(&(batch.len() as u64).to_le_bytes())?;
        output.write_all(&batch)?;
        output.flush()?;
    }
    Ok(())
}
