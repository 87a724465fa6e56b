//! Saved values as RON text. Both directions run the value's own code, which may use the
//! console, so no borrow of the game's state may be held.

use ron::error::SpannedError;
use ron::extensions::Extensions;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::inspect::{TOO_DEEP, inspect};

/// The largest saved value, in bytes of RON.
pub const SAVE_LIMIT: usize = 16 << 20;
const WRITING_DEPTH_LIMIT: usize = 128;
/// RON counts more levels in reading a value than in writing it.
const READING_DEPTH_LIMIT: usize = 4 * WRITING_DEPTH_LIMIT;
/// Inside a tagged, untagged or flattened type, a newtype can be read only if it has no brackets.
const UNWRAP_NEWTYPES: &str = "#![enable(unwrap_newtypes)] ";

pub fn encode(value: &impl Serialize) -> Result<String, String> {
    let mut options = ron::Options::default().with_recursion_limit(WRITING_DEPTH_LIMIT);
    let mut text = String::new();
    if inspect(value)?.has_newtype {
        options = options.with_default_extension(Extensions::UNWRAP_NEWTYPES);
        text.push_str(UNWRAP_NEWTYPES);
    }
    match options.to_writer(&mut text, value) {
        Ok(()) if text.len() <= SAVE_LIMIT => Ok(text),
        Ok(()) => Err(format!("it is over {} MiB", SAVE_LIMIT >> 20)),
        Err(ron::Error::ExceededRecursionLimit) => Err(TOO_DEEP.to_owned()),
        Err(error) => Err(error.to_string()),
    }
}

pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, SpannedError> {
    ron::Options::default().with_recursion_limit(READING_DEPTH_LIMIT).from_str(text)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::fmt::Debug;

    use serde::de::IgnoredAny;
    use serde::{Deserialize, Serialize};

    use super::*;

    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind")]
    enum Tagged<T> {
        Holds { value: T },
    }

    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(untagged)]
    enum Untagged<T> {
        Holds { value: T },
    }

    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Flattened<T> {
        #[serde(flatten)]
        inner: Plain<T>,
    }

    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Plain<T> {
        value: T,
    }

    #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
    struct Newtype<T>(T);

    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Empty {}

    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    enum Item {
        Unit,
        Newtype(u8),
        Pair(u8, char),
        Named { far: f64 },
    }

    trait Value: Serialize + DeserializeOwned + Clone + Debug + PartialEq {}
    impl<T: Serialize + DeserializeOwned + Clone + Debug + PartialEq> Value for T {}

    #[track_caller]
    fn assert_loads<T: Value>(value: &T) {
        let text = encode(value).unwrap();
        assert_eq!(decode::<T>(&text).as_ref(), Ok(value), "{text}");
        assert!(decode::<IgnoredAny>(&text).is_ok(), "{text} would be called damaged");
    }

    #[track_caller]
    fn assert_loads_anywhere<T: Value>(value: T) {
        assert_loads(&value);
        assert_loads(&Tagged::Holds { value: value.clone() });
        assert_loads(&Untagged::Holds { value: value.clone() });
        assert_loads(&Flattened { inner: Plain { value } });
    }

    /// Also checks that RON really could not have read it.
    #[track_caller]
    fn assert_refused<T: Value>(value: &T, cause: &str) {
        assert!(decode::<T>(&ron::to_string(value).unwrap()).is_err());
        assert!(encode(value).unwrap_err().contains(cause));
    }

    #[test]
    fn what_is_saved_loads_whatever_it_is_nested_in() {
        assert_loads_anywhere(Newtype(5_u32));
        assert_loads_anywhere(Some(Newtype(Newtype((1, "a\n\"b\"".to_owned())))));
        assert_loads_anywhere(Newtype(Plain { value: Some(None::<u8>) }));
        assert_loads_anywhere(BTreeMap::from([(Newtype(-1), Vec::<u8>::new())]));
        assert_loads_anywhere(vec![Item::Unit, Item::Newtype(1), Item::Pair(2, '\'')]);
        assert_loads_anywhere((Item::Named { far: f64::INFINITY }, u64::MAX, 0.1_f32, [7], ()));
    }

    #[test]
    fn what_could_not_be_loaded_is_refused() {
        assert_loads(&(Tagged::Holds { value: 1 }, u128::MAX, Empty {}, [0_u8; 0]));
        assert_refused(&Tagged::Holds { value: vec![1_u128] }, "128-bit");
        assert_refused(&Flattened { inner: Plain { value: -1_i128 } }, "128-bit");
        assert_refused(&Tagged::Holds { value: Empty {} }, "no fields");
        assert_refused(&Tagged::Holds { value: [0_u8; 0] }, "no fields");
    }

    #[test]
    fn a_list_of_any_depth_loads_or_is_refused() {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        struct List {
            next: Option<Box<List>>,
        }
        let mut list = List { next: None };
        for depth in 1..200 {
            if depth <= 63 || encode(&list).is_ok() {
                assert_loads(&list);
            } else {
                assert!(encode(&list).unwrap_err().contains("nested too deeply"));
            }
            list = List { next: Some(Box::new(list)) };
        }
        assert!(encode(&list).is_err());
    }
}
