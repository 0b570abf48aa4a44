//! A short name for a long text, the same on every device and in every release.

/// 64-bit FNV-1a. Saves depend on it. It guards against accident, not against malice.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
