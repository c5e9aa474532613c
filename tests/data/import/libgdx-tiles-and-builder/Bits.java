package com.pond;
public interface Bits {
    short GROUND = 1, DUCK = 1 << 1, BREAD = 1 << 2;
    short HERON = (short) 0x8000;
    short DUCK_MASK = GROUND | BREAD | HERON;
}
