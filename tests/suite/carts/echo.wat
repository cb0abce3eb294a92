;; Draws where the pointer is and what is typed, and logs it too. The middle button turns typing on.
(module
  (import "recre8_v1" "host_use_pointer" (func $use_pointer))
  (import "recre8_v1" "host_show_cursor" (func $show_cursor (param i32)))
  (import "recre8_v1" "host_show_thumb_pad" (func $show_thumb_pad (param i32)))
  (import "recre8_v1" "host_pointer" (func $pointer (result i32)))
  (import "recre8_v1" "host_set_typing" (func $set_typing (param i32)))
  (import "recre8_v1" "host_read_typed" (func $read_typed (param i64) (result i32)))
  (import "recre8_v1" "host_pause_entry" (func $pause_entry (param i64) (result i32)))
  (import "recre8_v1" "host_log" (func $log (param i64)))
  (import "recre8_v1" "host_clear" (func $clear (param i32)))
  (import "recre8_v1" "host_set_pixel" (func $set_pixel (param f64 f64 i32)))
  (import "recre8_v1" "host_print" (func $print (param i64 f64 f64 i32 i32 i32 f64)))
  (memory (export "memory") 1)
  (data (i32.const 0) "up")
  (data (i32.const 8) "Wave")
  (data (i32.const 16) "typed ")
  (global $typed (mut i32) (i32.const 0))

  (func $slice (param $at i32) (param $length i32) (result i64)
    (i64.or (i64.extend_i32_u (local.get $at)) (i64.shl (i64.extend_i32_u (local.get $length)) (i64.const 32))))
  (func $byte (param $place i32) (result i32)
    (i32.and (i32.shr_u (call $pointer) (i32.mul (local.get $place) (i32.const 8))) (i32.const 255)))

  (func (export "recre8_boot")
    (call $use_pointer)
    (call $show_cursor (i32.const 0))
    (call $show_thumb_pad (i32.const 0)))

  (func (export "recre8_update") (local $new i32)
    (if (i32.and (call $byte (i32.const 2)) (i32.const 4)) (then (call $set_typing (i32.const 1))))
    ;; Any of the three buttons that has come up.
    (if (i32.and (call $byte (i32.const 3)) (i32.xor (i32.and (call $byte (i32.const 2)) (i32.const 7)) (i32.const 7)))
      (then (call $log (call $slice (i32.const 0) (i32.const 2)))))
    (if (call $pause_entry (call $slice (i32.const 8) (i32.const 4)))
      (then
        (call $set_typing (i32.const 1))
        (call $log (call $slice (i32.const 8) (i32.const 4)))))
    (local.set $new (call $read_typed (call $slice (i32.add (i32.const 22) (global.get $typed)) (i32.const 255))))
    (global.set $typed (i32.add (global.get $typed) (local.get $new)))
    (if (local.get $new)
      (then (call $log (call $slice (i32.const 16) (i32.add (i32.const 6) (global.get $typed)))))))

  (func (export "recre8_draw")
    (call $clear (i32.const 3))
    (call $print (call $slice (i32.const 22) (global.get $typed))
      (f64.const 4) (f64.const 100) (i32.const 7) (i32.const 1) (i32.const 0) (f64.const inf))
    (call $set_pixel
      (f64.convert_i32_u (call $byte (i32.const 0))) (f64.convert_i32_u (call $byte (i32.const 1))) (i32.const 8))))
