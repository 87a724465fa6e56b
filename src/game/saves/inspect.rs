//! A walk through a value before it is saved, to find what could not be loaded again.
//!
//! Serde reads a `#[serde(tag)]` enum or a `#[serde(flatten)]` field into a buffer first. That
//! buffer has no 128-bit numbers, and it takes RON's empty brackets for the unit value.

use serde::ser::{self, Error as _, Serialize, Serializer};

pub const TOO_DEEP: &str = "it is nested too deeply";
/// RON's own limit is lower. This one keeps the walk itself from overflowing the stack.
const DEPTH_LIMIT: usize = 256;

type Error = serde::de::value::Error;
type Result<T = ()> = std::result::Result<T, Error>;

/// What the encoder needs to know about a value.
#[derive(Default)]
pub struct Findings {
    pub has_newtype: bool,
}

/// Fails, with the reason, if the value could not be loaded again.
pub fn inspect(value: &impl Serialize) -> std::result::Result<Findings, String> {
    let mut findings = Findings::default();
    let mut top = Level { findings: &mut findings, depth: 0, is_buffered: false };
    top.visit(value).map_err(|error| error.to_string())?;
    Ok(findings)
}

/// One level of the value: a struct, a list, or a single number.
struct Level<'a> {
    findings: &'a mut Findings,
    depth: usize,
    /// Whether serde would read this level into its buffer.
    is_buffered: bool,
}

impl Level<'_> {
    fn visit<T: Serialize + ?Sized>(&mut self, value: &T) -> Result {
        if self.depth == DEPTH_LIMIT {
            return Err(Error::custom(TOO_DEEP));
        }
        // Serde passes a tag, or the name of a flattened field, as a bare `str`. No field of a
        // game's own can have that type.
        self.is_buffered |= std::any::type_name::<T>() == "str";
        let Self { depth, is_buffered, .. } = *self;
        value.serialize(Level { findings: self.findings, depth: depth + 1, is_buffered })
    }

    fn refuse_if_buffered(&self, what: &str) -> Result {
        if !self.is_buffered {
            return Ok(());
        }
        let place = "inside a #[serde(tag)] or #[serde(flatten)] type";
        Err(Error::custom(format!("{what} cannot be loaded from {place}")))
    }

    fn with_fields(self, count: usize) -> Result<Self> {
        if count == 0 {
            self.refuse_if_buffered("a struct or an array with no fields")?;
        }
        Ok(self)
    }
}

/// The methods for values that always load.
macro_rules! accept {
    ($($method:ident($($argument:ty),*);)*) => {
        $(fn $method(self, $(_: $argument),*) -> Result { Ok(()) })*
    };
}

type Name = &'static str;

impl Serializer for Level<'_> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    accept! {
        serialize_bool(bool); serialize_char(char); serialize_str(&str); serialize_bytes(&[u8]);
        serialize_i8(i8); serialize_i16(i16); serialize_i32(i32); serialize_i64(i64);
        serialize_u8(u8); serialize_u16(u16); serialize_u32(u32); serialize_u64(u64);
        serialize_f32(f32); serialize_f64(f64); serialize_none(); serialize_unit();
        serialize_unit_struct(Name); serialize_unit_variant(Name, u32, Name);
    }

    fn serialize_i128(self, _: i128) -> Result {
        self.refuse_if_buffered("a 128-bit number")
    }

    fn serialize_u128(self, _: u128) -> Result {
        self.refuse_if_buffered("a 128-bit number")
    }

    fn serialize_some<T: Serialize + ?Sized>(mut self, value: &T) -> Result {
        self.visit(value)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(mut self, _: Name, value: &T) -> Result {
        self.findings.has_newtype = true;
        self.visit(value)
    }

    fn serialize_newtype_variant<T>(mut self, _: Name, _: u32, _: Name, value: &T) -> Result
    where
        T: Serialize + ?Sized,
    {
        self.visit(value)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self> {
        Ok(self)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self> {
        Ok(self)
    }

    fn serialize_tuple(self, count: usize) -> Result<Self> {
        self.with_fields(count)
    }

    fn serialize_tuple_struct(self, _: Name, count: usize) -> Result<Self> {
        self.with_fields(count)
    }

    fn serialize_tuple_variant(self, _: Name, _: u32, _: Name, count: usize) -> Result<Self> {
        self.with_fields(count)
    }

    fn serialize_struct(self, _: Name, count: usize) -> Result<Self> {
        self.with_fields(count)
    }

    fn serialize_struct_variant(self, _: Name, _: u32, _: Name, count: usize) -> Result<Self> {
        self.with_fields(count)
    }
}

/// Serde has a trait for each kind of container. All of them just visit their parts.
macro_rules! visit_parts {
    ($($container:ident { $($method:ident($($name:ty)?)),* })*) => {$(
        impl ser::$container for Level<'_> {
            type Ok = ();
            type Error = Error;

            $(fn $method<T: Serialize + ?Sized>(&mut self, $(_: $name,)? part: &T) -> Result {
                self.visit(part)
            })*

            fn end(self) -> Result {
                Ok(())
            }
        }
    )*};
}

visit_parts! {
    SerializeSeq { serialize_element() }
    SerializeTuple { serialize_element() }
    SerializeTupleStruct { serialize_field() }
    SerializeTupleVariant { serialize_field() }
    SerializeMap { serialize_key(), serialize_value() }
    SerializeStruct { serialize_field(Name) }
    SerializeStructVariant { serialize_field(Name) }
}
