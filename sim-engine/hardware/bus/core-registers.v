
  // ---- What a transfer asks for. It takes effect in APB's setup cycle. --------------------------
  localparam SLOT = WORD * WORDS;
  localparam LAST = (SLOT - 1) / 32, LAST_OF_INSTRUCTION = (INSTRUCTION_BITS - 1) / 32;
  localparam BUFFER_WORDS = 1 + (LAST > LAST_OF_INSTRUCTION ? LAST : LAST_OF_INSTRUCTION);

  reg start_q, reuse_q, abort_q, wipe_q, running_q, done_q, has_result_q, rejected_q;
  reg interrupt_q, error_q, deferred_q, program_we_q;
  reg [31:0] cycles_q;
  wire done, infinity, refused;

  // No reset clears these, since none clears the program, the constants or the point.
  reg locked_q;
  reg [31:0] program_label_q, constant_label_q;
  reg [15:0] too_wide_q;  // a bit for each window
  initial begin
    locked_q = 1'b0;
    program_label_q = PROGRAM_LABEL_VALUE;
    constant_label_q = 32'd0;
    too_wide_q = 16'd0;
  end

  wire open = !busy_o && !locked_q;
  wire in_slot = word <= LAST[4:0];
  wire to_slot = in_slot && (is_input ? !busy_o : window == CONSTANT && open);
  wire to_program = window == INSTRUCTION && word <= LAST_OF_INSTRUCTION[4:0] && open;
  wire at_label = offset == PROGRAM_LABEL || offset == CONSTANT_LABEL;
  wire from_slot = is_result && in_slot && has_result_q;
  wire starts = |(pwdata_i & CONTROL_START) && !(|(pwdata_i & (CONTROL_ABORT | CONTROL_WIPE)));
  wire to_control = offset == CONTROL && !(busy_o && starts);
  wire writable = to_slot || to_program || to_control || (at_label && open)
      || offset == INTERRUPT || offset == INDEX;
  wire readable = from_slot || at_label || offset == ID || offset == SIGNATURE || offset == STATUS
      || offset == INTERRUPT || offset == CYCLES;

  // A write that comes during a wipe has its setup cycle after it.
  wire asked = psel_i && (!penable_i || deferred_q);
  wire defers = asked && pwrite_i && busy_o && !running_q;
  wire setup = asked && !defers;
  wire writing = setup && pwrite_i;
  wire [31:0] command = writing && to_control ? pwdata_i : 32'd0;
  wire stores_instruction = writing && to_program && word == LAST_OF_INSTRUCTION[4:0];
  wire stores_constant = writing && to_slot && !is_input && word == LAST[4:0];
  wire stop = rst_i || abort_q || wipe_q;

  // The core never sees the bits that do not fit a slot, so a run on such a value is refused here.
  wire rejects = start_q && (too_wide_q & @LIMITED@) != 0;

  always @(posedge clk_i) begin
    deferred_q <= defers;
    if (setup) error_q <= !(pwrite_i ? writable : readable);
    if (writing && offset == INTERRUPT) interrupt_q <= |(pwdata_i & INTERRUPT_ENABLE);
    if (writing && offset == INDEX) index_q <= pwdata_i[INDEX_BITS-1:0];
    if (writing && open && offset == PROGRAM_LABEL) program_label_q <= pwdata_i;
    if (writing && open && offset == CONSTANT_LABEL) constant_label_q <= pwdata_i;
    if (stores_instruction) program_label_q <= 0;
    if (stores_instruction || stores_constant) constant_label_q <= 0;
    if (!rst_i && |(command & CONTROL_LOCK)) locked_q <= 1'b1;
    start_q <= |(command & CONTROL_START);
    reuse_q <= |(command & CONTROL_REUSE);
    abort_q <= |(command & CONTROL_ABORT);
    wipe_q <= |(command & CONTROL_WIPE);
    program_we_q <= stores_instruction;
    running_q <= !stop && ((start_q && !rejects) || (running_q && !done));
    done_q <= done || (done_q && !(|(command & CONTROL_ACKNOWLEDGE)));
    if (done) has_result_q <= 1'b1;
    if (busy_o && running_q) cycles_q <= cycles_q + 1'b1;
    if (start_q) {done_q, has_result_q, rejected_q} <= {3{rejects}};
    if (stop || stores_instruction || stores_constant) {done_q, has_result_q} <= 0;
    if (rst_i || abort_q || start_q) cycles_q <= 0;
    if (rst_i) {start_q, abort_q, wipe_q, program_we_q, interrupt_q, error_q, deferred_q} <= 0;
  end

  // ---- A value gathers in one buffer, which then shifts into a slot or out of one ---------------
  reg [32*BUFFER_WORDS-1:0] buffer_q;
  reg [SLOT_BITS-1:0] slot_q;
  reg [STEP_BITS-1:0] step_q;
  reg moving_q, storing_q, shown_q;
  wire [WORD-1:0] host_wdata, host_rdata;
  wire [SLOT-1:0] shifted;
  wire moved = step_q == WORDS[STEP_BITS-1:0];
  wire [SLOT+31:0] value = {32'd0, buffer_q[SLOT-1:0]};
  wire unused_bits = ^{paddr_i[1:0], buffer_q};
  wire moves = moving_q && !busy_o;  // a constant's first word may start a wipe
  wire too_wide = @TOO_WIDE@;

  assign {shifted, host_wdata} = {host_rdata, buffer_q[SLOT-1:0]};

  // A write to another window empties the buffer, so that half a secret never becomes half a point.
  reg [5:0] filled_window_q;
  wire fills = writing && (to_slot || to_program);
  wire fills_another = fills && paddr_i[12:7] != filled_window_q;

  integer i, j;
  always @(posedge clk_i) begin
    if (moves) buffer_q[SLOT-1:0] <= shifted;
    for (i = 0; i < BUFFER_WORDS; i = i + 1) begin
      if (fills && word == i[4:0]) buffer_q[32*i+:32] <= pwdata_i;
      if (fills_another && word != i[4:0]) buffer_q[32*i+:32] <= 0;
    end
    if (fills) filled_window_q <= paddr_i[12:7];
    if (stop || program_we_q || (moves && moved && storing_q)) buffer_q <= 0;
    if (moves && storing_q && step_q == 0) too_wide_q[paddr_i[10:7]] <= too_wide;
    if (setup) begin
      moving_q <= pwrite_i ? to_slot && word == LAST[4:0] : from_slot;
      {slot_q, step_q, storing_q, shown_q} <= {slot, {STEP_BITS{1'b0}}, pwrite_i, 1'b0};
    end else if (moves) begin
      {step_q, moving_q, shown_q} <= {step_q + 1'b1, !moved, moved && !storing_q && !rejected_q};
    end
    if (rst_i) {moving_q, shown_q, filled_window_q} <= 0;
  end

  // A run counts as busy until DONE is set, so that no read of STATUS falls between the two.
  wire is_refused = has_result_q && (refused || rejected_q);
  wire [31:0] status = (busy_o || done ? STATUS_BUSY : 0) | (done_q ? STATUS_DONE : 0)
      | (has_result_q && infinity && !is_refused ? STATUS_INFINITY : 0) | (is_refused ? STATUS_REFUSED : 0)
      | (locked_q ? STATUS_LOCKED : 0);

  // The buffer shows only once a result has replaced all that it held.
  reg [31:0] result_word;
  always @* begin
    result_word = 32'd0;
    for (j = 0; j <= LAST; j = j + 1) if (shown_q && word == j[4:0]) result_word = value[32*j+:32];
  end

  assign pready_o = !moving_q && !deferred_q;
  assign pslverr_o = psel_i && penable_i && !deferred_q && error_q;
  assign prdata_o = offset == ID ? ID_VALUE : offset == SIGNATURE ? SIGNATURE_VALUE
      : offset == STATUS ? status : offset == CYCLES ? cycles_q
      : offset == PROGRAM_LABEL ? program_label_q : offset == CONSTANT_LABEL ? constant_label_q
      : offset == INTERRUPT ? (interrupt_q ? INTERRUPT_ENABLE : 0) : result_word;
  assign irq_o = interrupt_q && done_q;

  ladderscope_core #(
      .PROGRAM_FILE(PROGRAM_FILE)
  ) u_core (
      .clk_i         (clk_i),
      .rst_i         (stop),
      .start_i       (start_q && !rejects),
      .reuse_i       (reuse_q),
      .busy_o        (busy_o),
      .done_o        (done),
      .infinity_o    (infinity),
      .refused_o     (refused),
      .host_en_i     (moving_q && !moved),
      .host_we_i     (storing_q),
      .host_addr_i   (@ADDRESS@),
      .host_wdata_i  (host_wdata),
      .host_rdata_o  (host_rdata),
      .program_we_i  (program_we_q),
      .program_addr_i(index_q[PC_BITS-1:0]),
      .program_data_i(buffer_q[INSTRUCTION_BITS-1:0])
  );
