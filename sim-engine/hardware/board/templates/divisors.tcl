
# PYNQ sets FCLK_CLK0 from the divisors in this file. Without the board files Vivado works them out for
# a PLL of its own choosing, and not for the @PLL_MHZ@ MHz with which the board boots.
set channel [open @FILE@]
set handoff [read $channel]
close $channel
foreach {n divisor} {0 @DIVISOR@ 1 1} {
    regsub -all "(NAME=\"PCW_FCLK0_PERIPHERAL_DIVISOR$n\" VALUE=)\"\\d+\"" $handoff "\\1\"$divisor\"" handoff
}
set channel [open @FILE@ w]
puts -nonewline $channel $handoff
close $channel
