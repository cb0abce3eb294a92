//! Finding the values that JSON would silently change.
//!
//! It writes `null` for `None` and `()`, but also for a float that is not finite, and adds nothing for
//! a `Some`. So `Some(f32::NAN)` and `Some(None)` would both load as `None`.

use core::fmt::{Display, Error};

use serde::ser::{self, Serialize, Serializer};

/// Whether the JSON of `value` would load as that value.
pub(super) fn is_exact(value: &impl Serialize) -> bool {
    value.serialize(ANYWHERE).is_ok()
}

/// A serializer that writes nothing, and fails at what JSON would change.
#[derive(Clone, Copy)]
struct Check {
    allows_null: bool,
}

const ANYWHERE: Check = Check { allows_null: true };
const IN_SOME: Check = Check { allows_null: false };

type Outcome = Result<(), Error>;
type Name = &'static str;

fn require(holds: bool) -> Outcome {
    if holds { Ok(()) } else { Err(Error) }
}

macro_rules! accept {
    ($result:ty, $answer:expr; $($method:ident($($argument:ty),*))*) => {$(
        fn $method(self, $(_: $argument),*) -> Result<$result, Error> {
            Ok($answer)
        }
    )*};
}

impl Serializer for Check {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    accept! { (), ();
        serialize_bool(bool) serialize_char(char) serialize_str(&str) serialize_bytes(&[u8])
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64) serialize_i128(i128)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64) serialize_u128(u128)
        serialize_unit_variant(Name, u32, Name)
    }

    accept! { Self, ANYWHERE;
        serialize_seq(Option<usize>) serialize_map(Option<usize>) serialize_tuple(usize)
        serialize_tuple_struct(Name, usize) serialize_tuple_variant(Name, u32, Name, usize)
        serialize_struct(Name, usize) serialize_struct_variant(Name, u32, Name, usize)
    }

    fn serialize_f32(self, value: f32) -> Outcome {
        require(value.is_finite())
    }

    fn serialize_f64(self, value: f64) -> Outcome {
        require(value.is_finite())
    }

    fn serialize_none(self) -> Outcome {
        require(self.allows_null)
    }

    fn serialize_unit(self) -> Outcome {
        require(self.allows_null)
    }

    fn serialize_unit_struct(self, _: Name) -> Outcome {
        require(self.allows_null)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Outcome {
        value.serialize(IN_SOME)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Outcome {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        _: Name,
        value: &T,
    ) -> Outcome {
        value.serialize(ANYWHERE)
    }

    fn collect_str<T: Display + ?Sized>(self, _: &T) -> Outcome {
        Ok(())
    }
}

macro_rules! check_each_part {
    ($($compound:ident: $($method:ident($($key:ty)?))*;)*) => {$(
        impl ser::$compound for Check {
            type Ok = ();
            type Error = Error;

            $(
                fn $method<T: Serialize + ?Sized>(&mut self, $(_: $key,)? part: &T) -> Outcome {
                    part.serialize(ANYWHERE)
                }
            )*

            fn end(self) -> Outcome {
                Ok(())
            }
        }
    )*};
}

check_each_part! {
    SerializeSeq: serialize_element();
    SerializeTuple: serialize_element();
    SerializeTupleStruct: serialize_field();
    SerializeTupleVariant: serialize_field();
    SerializeMap: serialize_key() serialize_value();
    SerializeStruct: serialize_field(Name);
    SerializeStructVariant: serialize_field(Name);
}
