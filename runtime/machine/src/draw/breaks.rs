//! Where a line may be broken, other than at a space.

/// Drawn as a hyphen at the end of a line, and as nothing elsewhere.
pub const SOFT_HYPHEN: char = '\u{ad}';
pub const ZERO_WIDTH_SPACE: char = '\u{200b}';
pub const WORD_JOINER: char = '\u{2060}';

/// Closing brackets, stops, small kana and marks that lengthen or repeat a sound.
const NEVER_FIRST: &str = "!%),.:;?]}»’”‥…‰℃、。々〉》」』】〕〗〙〛〜〟〻ぁぃぅぇぉっゃゅょゎゕゖ゛゜ゝゞ゠\
    ァィゥェォッャュョヮヵヶ・ーヽヾ！％），．：；？］｝～｡｣､･ｧｨｩｪｫｬｭｮｯｰﾞﾟ\u{3000}\u{a0}\u{202f}";
/// Opening brackets, and the signs that go before a sum of money.
const NEVER_LAST: &str = "$([{£¥«‘“€〈《「『【〔〖〘〚〝＄（［｛｢￥\u{a0}\u{202f}";

/// Whether a line can end with `before` and the next start with `after`, with no space between them.
#[inline]
pub fn is_between_words(before: char, after: char) -> bool {
    (has_no_spaces(before) || has_no_spaces(after)) && is_allowed(before, after)
}

fn is_allowed(before: char, after: char) -> bool {
    !NEVER_FIRST.contains(after) && !NEVER_LAST.contains(before)
}

/// Chinese and Japanese, with their punctuation. Korean has spaces.
#[inline]
fn has_no_spaces(c: char) -> bool {
    matches!(
        c,
        '\u{2e80}'..='\u{312f}'
            | '\u{3190}'..='\u{9fff}'
            | '\u{f900}'..='\u{faff}'
            | '\u{ff01}'..='\u{ff0f}'
            | '\u{ff1a}'..='\u{ff20}'
            | '\u{ff5b}'..='\u{ff9f}'
            | '\u{20000}'..='\u{3ffff}'
    )
}
