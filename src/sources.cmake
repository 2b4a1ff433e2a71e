# The library's sources, for this build and for the page's.
set(sources
  base/context.c
  base/floats.c
  base/job.c
  base/machine.c
  base/pages_posix.c
  base/parallel.c
  base/resources_posix.c
  base/threads_posix.c

  count/answer.c
  count/modular.c
  count/pattern.c
  count/result.c
  count/run.c
  count/vector.c
  count/wide.c
  count/words_gmp.c

  count/convolution/convolver.c
  count/convolution/crt.c
  count/convolution/dense.c
  count/convolution/estimate.c
  count/convolution/kronecker.c
  count/convolution/ntt.c
  count/convolution/outer_axes.c

  count/dice/distribution.c
  count/dice/expression.c

  count/field/field_kernels_avx2.c
  count/field/field_kernels_avx512.c
  count/field/field_kernels_scalar.c

  count/pointwise/inverse_row.c
  count/pointwise/pointwise.c
  count/pointwise/residue_powers.c
  count/pointwise/transforms.c
  count/pointwise/wide_powers.c

  count/problem/items.c
  count/problem/operation_table.c
  count/problem/part.c
  count/problem/problem.c
  count/problem/size.c

  count/products/add.c
  count/products/algebra.c
  count/products/cayley.c
  count/products/class_products.c
  count/products/classes.c
  count/products/group.c
  count/products/mul.c
  count/products/sum.c

  dots/board/board.c
  dots/board/notation.c
  dots/board/position.c
  dots/board/position_api.c
  dots/board/start.c

  dots/checkpoint/checkpoint.c
  dots/checkpoint/pack.c
  dots/checkpoint/store.c

  dots/dataset/label.c
  dots/dataset/sample.c

  dots/formats/annotated.c
  dots/formats/ccgc.c
  dots/formats/codec.c
  dots/formats/dbl.c
  dots/formats/diagram_read.c
  dots/formats/diagram_write.c
  dots/formats/formats.c
  dots/formats/game.c
  dots/formats/game_api.c
  dots/formats/game_file.c
  dots/formats/history.c
  dots/formats/littlegolem.c
  dots/formats/move_list.c
  dots/formats/surroundings.c
  dots/formats/svg.c
  dots/formats/trmph.c

  dots/match/match.c
  dots/match/match_game.c
  dots/match/turn.c

  dots/nimstring/graph_builder.c
  dots/nimstring/memo.c
  dots/nimstring/nimber_search.c
  dots/nimstring/nimstring.c
  dots/nimstring/piece.c
  dots/nimstring/reduced_graph.c

  dots/play/assessment.c
  dots/play/calibration.c
  dots/play/evaluator.c
  dots/play/features.c
  dots/play/forward_avx2.c
  dots/play/forward_avx512vnni.c
  dots/play/forward_scalar.c
  dots/play/levels.c
  dots/play/mcts.c
  dots/play/mcts_tree.c
  dots/play/model.c
  dots/play/opinion.c
  dots/play/plane_graph.c
  dots/play/player.c
  dots/play/solver_adapter.c
  dots/play/speculation.c
  dots/play/target_choice.c

  dots/proof/claims.c
  dots/proof/line_sets.c
  dots/proof/proof_posix.c
  dots/proof/staged_file_posix.c
  dots/proof/writer.c

  dots/solve/alphabeta_avx2.c
  dots/solve/alphabeta_scalar.c
  dots/solve/edge_list.c
  dots/solve/engine.c
  dots/solve/prove.c
  dots/solve/proven_bound.c
  dots/solve/solver.c
  dots/solve/transposition.c
  dots/solve/zobrist.c

  dots/theory/chains.c
  dots/theory/endgame.c
  dots/theory/long_chain_rule.c
  dots/theory/move_kinds.c
  dots/theory/offer.c
  dots/theory/opening_order.c
  dots/theory/rules_of_thumb.c
  dots/theory/tally.c

  dots/tutor/account.c
  dots/tutor/comparison.c
  dots/tutor/comparison_words.c
  dots/tutor/explain.c
  dots/tutor/lesson.c
  dots/tutor/main_line.c
  dots/tutor/phrases.c
  dots/tutor/puzzle.c
  dots/tutor/puzzle_deal.c
  dots/tutor/puzzle_judge.c
  dots/tutor/puzzle_mistakes.c
  dots/tutor/puzzle_solution.c
  dots/tutor/reason.c
  dots/tutor/review.c
  dots/tutor/review_estimates.c
  dots/tutor/review_words.c
  dots/tutor/season.c
  dots/tutor/teach.c
  dots/tutor/worksheet.c

  grundy/placements.c

  grundy/graph/graph.c
  grundy/graph/graph_moves.c
  grundy/graph/loopy.c
  grundy/graph/move_file.c
  grundy/graph/move_file_open.c
  grundy/graph/names.c
  grundy/graph/node_values.c
  grundy/graph/read.c

  grundy/heaps/heap_moves.c
  grundy/heaps/heap_rules.c
  grundy/heaps/nim_sequence.c
  grundy/heaps/period.c
  grundy/heaps/sparse_space.c
  grundy/heaps/split_kernel_avx2.c
  grundy/heaps/split_kernel_avx512.c
  grundy/heaps/split_kernel_scalar.c
  grundy/heaps/value_sets.c
  grundy/heaps/witnesses.c

  knockout/duel.c
  knockout/players.c

  knockout/exact/equal_players.c
  knockout/exact/lap_gmp.c
  knockout/exact/subset_blocks.c
  knockout/exact/subset_dp.c
  knockout/exact/subset_kernel_avx2.c
  knockout/exact/subset_kernel_avx512.c
  knockout/exact/subset_kernel_scalar.c

  knockout/input/chance.c
  knockout/input/columns.c
  knockout/input/roster.c

  knockout/questions/allowance.c
  knockout/questions/best_place.c
  knockout/questions/fairest.c
  knockout/questions/fractions_gmp.c
  knockout/questions/odds.c
  knockout/questions/order_search.c
  knockout/questions/questions.c
  knockout/questions/random_order.c

  knockout/simulation/confidence.c
  knockout/simulation/simulate.c
  knockout/simulation/single_game.c

  report/count_report.c
  report/cutoff.c
  report/dots_board.c
  report/dots_convert_report.c
  report/dots_endgame_report.c
  report/dots_explain_report.c
  report/dots_interactive_report.c
  report/dots_match_report.c
  report/dots_move_report.c
  report/dots_nimstring_report.c
  report/dots_puzzle_report.c
  report/dots_reason_report.c
  report/dots_review_report.c
  report/dots_sample_report.c
  report/dots_season_report.c
  report/dots_solve_report.c
  report/grundy_report.c
  report/knockout_report.c
  report/report.c

  service/arguments.c
  service/call.c
  service/count_service.c
  service/dice_service.c
  service/dots_convert_service.c
  service/dots_endgame_service.c
  service/dots_explain_service.c
  service/dots_input.c
  service/dots_labels.c
  service/dots_match_service.c
  service/dots_move_service.c
  service/dots_new_game.c
  service/dots_nimstring_service.c
  service/dots_puzzle_service.c
  service/dots_records.c
  service/dots_review_service.c
  service/dots_sample_service.c
  service/dots_show_service.c
  service/dots_solve_service.c
  service/grundy_graph_service.c
  service/grundy_octal_service.c
  service/grundy_split_service.c
  service/grundy_subtraction_service.c
  service/heap_game.c
  service/knockout_service.c
  service/reading.c
  service/service.c
  service/target.c
  service/walks_service.c
  service/workspace.c

  text/buffer.c
  text/encoding_posix.c
  text/json.c
  text/json_read.c
  text/labels.c
  text/list.c
  text/list_layout.c
  text/natural.c
  text/number.c
  text/paragraphs.c
  text/reading_settings.c
  text/rows.c
  text/span.c
  text/suggest.c
  text/table.c
  text/unicode.c

  walks/count_walks.c
  walks/methods.c
  walks/walk_graph.c)
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
