! What the Fortran benchmarks share: sizes, data, the timer and the hash of the results.
module bench
  use iso_fortran_env, only: int64, real64, error_unit
  implicit none
  private
  public :: pick, fill, start_timer, stop_timer, hash, report
  integer(int64), parameter :: mask = 4294967295_int64
  integer(int64) :: state = 12345, digest = 2166136261_int64, t0, t1, rate
contains
  integer function pick(small, large)
    integer, intent(in) :: small, large
    integer, volatile :: opaque
    character(8) :: arg
    call get_command_argument(1, arg)
    opaque = merge(small, large, arg == 'small')
    pick = opaque
  end function

  ! Uniform in (0, 1].
  subroutine fill(a, n)
    integer, intent(in) :: n
    real(real64), intent(out) :: a(n)
    integer :: i
    do i = 1, n
      state = iand(state * 1664525_int64 + 1013904223_int64, mask)
      a(i) = real(shiftr(state, 16) + 1, real64) / 65536
    end do
  end subroutine

  subroutine start_timer()
    call system_clock(t0, rate)
  end subroutine

  subroutine stop_timer()
    call system_clock(t1)
  end subroutine

  ! 32-bit FNV-1a, which needs no overflowing arithmetic.
  subroutine hash(a, n)
    integer, intent(in) :: n
    real(real64), intent(in) :: a(n)
    integer(int64) :: bits
    integer :: i, b
    do i = 1, n
      bits = transfer(a(i), bits)
      do b = 0, 56, 8
        digest = iand(ieor(digest, ibits(bits, b, 8)) * 16777619_int64, mask)
      end do
    end do
  end subroutine

  subroutine report()
    character(16), parameter :: hex = '0123456789abcdef'
    character(16) :: text
    integer :: b
    write (*, '(9a)') 'hash ', (hex(ibits(digest, b, 4) + 1:ibits(digest, b, 4) + 1), b = 28, 0, -4)
    write (text, '(f16.6)') real(t1 - t0, real64) / rate
    write (error_unit, '(2a)') 'seconds ', trim(adjustl(text))
  end subroutine
end module
