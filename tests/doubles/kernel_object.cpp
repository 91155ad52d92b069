// Stands in for a kernel's .o from a debug build: 4 KiB of code that belong to line 3 of a .cce file.
void kernel() asm("Mul_0123456789abcdef0123456789abcdef_high_performance_1$local");

// Before linking, this function starts at the address 0 too, in a section of its own.
[[gnu::section(".text.other")]] void otherKernel()
{
#line 9 "Other.cce"
    asm volatile("nop\n.skip 4096");
}

void kernel()
{
#line 3 "Mul_0123456789abcdef0123456789abcdef_high_performance.cce"
    asm volatile("nop\n.skip 4096");
}
