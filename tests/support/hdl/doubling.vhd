-- A product modulo m by doubling and adding. Its reset starts it.
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity doubling is
  generic (k : positive := 16);
  port (
    clk, reset : in std_logic;
    x, y, m : in std_logic_vector(k - 1 downto 0);
    z : out std_logic_vector(k - 1 downto 0);
    done : out std_logic);
end entity;

architecture rtl of doubling is
  signal acc : unsigned(k + 1 downto 0);
  signal rest : natural range 0 to k;
begin
  z <= std_logic_vector(acc(k - 1 downto 0));
  done <= '1' when rest = 0 else '0';

  process (clk)
    variable sum : unsigned(k + 1 downto 0);
  begin
    if rising_edge(clk) then
      if reset = '1' then
        acc <= (others => '0');
        rest <= k;
      elsif rest > 0 then
        sum := shift_left(acc, 1);
        if y(rest - 1) = '1' then sum := sum + unsigned(x); end if;
        for i in 1 to 2 loop
          if sum >= unsigned(m) then sum := sum - unsigned(m); end if;
        end loop;
        acc <= sum;
        rest <= rest - 1;
      end if;
    end if;
  end process;
end architecture;
