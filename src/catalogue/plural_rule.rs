//! The `plural=` expression of a `.po` header, which is C. The build works it out, so the game needs no parser.

/// The binary operators, from the loosest to the tightest. A longer one comes before one that it starts with.
const OPERATORS: [&[&str]; 6] =
    [&["||"], &["&&"], &["==", "!="], &["<=", ">=", "<", ">"], &["+", "-"], &["*", "/", "%"]];

/// The form for each count from 0 to 199, as a digit. A larger count goes by its last two digits.
pub fn table(expression: &str, forms: usize) -> Option<String> {
    let expression: String = expression.split_whitespace().collect();
    let form = |n| {
        let mut reader = Reader { rest: expression.trim_end_matches(';'), n };
        let form = reader.choice()?;
        if reader.rest.is_empty() && form < forms { char::from_digit(form as u32, 10) } else { None }
    };
    (0..200).map(form).collect()
}

struct Reader<'a> {
    rest: &'a str,
    n: usize,
}

impl Reader<'_> {
    fn take(&mut self, token: &str) -> bool {
        let Some(rest) = self.rest.strip_prefix(token) else { return false };
        self.rest = rest;
        true
    }

    fn choice(&mut self) -> Option<usize> {
        let condition = self.binary(0)?;
        if !self.take("?") {
            return Some(condition);
        }
        let then = self.choice()?;
        if !self.take(":") {
            return None;
        }
        let otherwise = self.choice()?;
        Some(if condition != 0 { then } else { otherwise })
    }

    fn binary(&mut self, level: usize) -> Option<usize> {
        let Some(operators) = OPERATORS.get(level) else { return self.operand() };
        let mut left = self.binary(level + 1)?;
        while let Some(operator) = operators.iter().find(|operator| self.take(operator)) {
            left = apply(left, operator, self.binary(level + 1)?)?;
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<usize> {
        if self.take("n") {
            return Some(self.n);
        }
        if self.take("!") {
            return Some(usize::from(self.operand()? == 0));
        }
        if self.take("(") {
            let inner = self.choice()?;
            return self.take(")").then_some(inner);
        }
        let (digits, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        self.rest = rest;
        digits.parse().ok()
    }
}

fn apply(left: usize, operator: &str, right: usize) -> Option<usize> {
    Some(match operator {
        "||" => usize::from(left != 0 || right != 0),
        "&&" => usize::from(left != 0 && right != 0),
        "==" => usize::from(left == right),
        "!=" => usize::from(left != right),
        "<=" => usize::from(left <= right),
        ">=" => usize::from(left >= right),
        "<" => usize::from(left < right),
        ">" => usize::from(left > right),
        "+" => left.wrapping_add(right),
        "-" => left.wrapping_sub(right),
        "*" => left.wrapping_mul(right),
        "/" => left.checked_div(right)?,
        _ => left.checked_rem(right)?,
    })
}
