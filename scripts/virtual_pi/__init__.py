"""A stand-in for a Raspberry Pi with a PiTFT: a real Linux kernel under QEMU."""
