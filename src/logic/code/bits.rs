//! Bits packed into letters and digits, which no chat app trims or reads as markup.

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// Digits below this carry six bits. The last two carry the five that would overflow the alphabet.
const FIRST_SHORT_DIGIT: u32 = 60;
pub const CHECK_LENGTH: usize = 6;

#[derive(Default)]
pub struct Writer(Vec<bool>);

impl Writer {
    pub fn fixed(&mut self, value: u32, width: u32) {
        self.0.extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
    }

    pub fn flag(&mut self, value: bool) {
        self.0.push(value);
    }

    /// Any number: `low` bits, then three at a time for as long as a flag says there are more.
    pub fn number(&mut self, value: u32, low: u32) {
        self.fixed(value, low);
        let mut rest = value >> low;
        while rest > 0 {
            self.flag(true);
            self.fixed(rest, 3);
            rest >>= 3;
        }
        self.flag(false);
    }

    pub fn into_text(mut self) -> String {
        let length = self.0.len();
        self.fixed(0, 6);
        let mut reader = Reader { bits: self.0, read: 0 };
        let mut text = String::new();
        while reader.read < length {
            let five = reader.fixed(5).unwrap_or(0);
            let short = 2 * five >= FIRST_SHORT_DIGIT;
            let digit = if short { five + FIRST_SHORT_DIGIT / 2 } else { 2 * five + reader.fixed(1).unwrap_or(0) };
            text.push(char::from(ALPHABET[digit as usize]));
        }
        text
    }
}

pub struct Reader {
    bits: Vec<bool>,
    read: usize,
}

impl Reader {
    pub fn new(text: &str) -> Option<Self> {
        let mut bits = Writer::default();
        for letter in text.bytes() {
            match ALPHABET.iter().position(|&known| known == letter)? as u32 {
                digit @ ..FIRST_SHORT_DIGIT => bits.fixed(digit, 6),
                digit => bits.fixed(digit - FIRST_SHORT_DIGIT / 2, 5),
            }
        }
        Some(Self { bits: bits.0, read: 0 })
    }

    pub fn fixed(&mut self, width: u32) -> Option<u32> {
        let bits = self.bits.get(self.read..self.read + width as usize)?;
        self.read += bits.len();
        Some(bits.iter().fold(0, |value, &bit| value << 1 | u32::from(bit)))
    }

    pub fn flag(&mut self) -> Option<bool> {
        Some(self.fixed(1)? == 1)
    }

    pub fn one_of<T: Copy>(&mut self, options: &[T], width: u32) -> Option<T> {
        options.get(self.fixed(width)? as usize).copied()
    }

    pub fn number(&mut self, low: u32) -> Option<u32> {
        let (mut value, mut shift) = (self.fixed(low)?, low);
        while self.flag()? {
            value |= self.fixed(3)?.checked_mul(1u32.checked_shl(shift)?)?;
            shift += 3;
        }
        Some(value)
    }

    /// Nothing is left but the padding of the last letter.
    pub fn is_spent(&self) -> bool {
        let rest = &self.bits[self.read..];
        rest.len() < 6 && !rest.contains(&true)
    }
}

/// The text's CRC-32, as letters and digits.
pub fn check(text: &str) -> String {
    let step = |crc: u32, _| (crc >> 1) ^ if crc & 1 == 1 { 0xedb8_8320 } else { 0 };
    let crc = !text.bytes().fold(u32::MAX, |crc, byte| (0..8).fold(crc ^ u32::from(byte), step));
    (0..CHECK_LENGTH as u32).map(|place| char::from(ALPHABET[(crc / 62u32.pow(place) % 62) as usize])).collect()
}
