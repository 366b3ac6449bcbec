import { setOf } from '../dialect'

/**
 * Functions that change nothing and read no file: the core ones, and those of the JSON, math, percentile and full-text
 * extensions. Left out are `load_extension`, `fts3_tokenizer`, `sqlite_log`, and `optimize`, which rewrites an index.
 */
export const READ_ONLY_FUNCTIONS: ReadonlySet<string> = setOf(`
  avg count group_concat max median min percentile percentile_cont percentile_disc string_agg sum total
  cume_dist dense_rank first_value lag last_value lead nth_value ntile percent_rank rank row_number

  abs changes char coalesce concat concat_ws format glob hex if ifnull iif instr last_insert_rowid length like
  likelihood likely lower ltrim nullif octet_length printf quote random randomblob regexp replace round rtrim sign
  soundex sqlite_compileoption_get sqlite_compileoption_used sqlite_offset sqlite_source_id sqlite_version substr
  substring subtype total_changes trim typeof unhex unicode unistr unistr_quote unlikely upper zeroblob

  current_date current_time current_timestamp date datetime julianday strftime time timediff unixepoch

  acos acosh asin asinh atan atan2 atanh ceil ceiling cos cosh degrees exp floor ln log log10 log2 mod pi pow power
  radians sin sinh sqrt tan tanh trunc

  json json_array json_array_length json_error_position json_extract json_group_array json_group_object json_insert
  json_object json_patch json_pretty json_quote json_remove json_replace json_set json_type json_valid jsonb
  jsonb_array jsonb_extract jsonb_group_array jsonb_group_object jsonb_insert jsonb_object jsonb_patch jsonb_remove
  jsonb_replace jsonb_set

  bm25 highlight matchinfo offsets snippet
`)

export const READ_ONLY_TABLE_FUNCTIONS: ReadonlySet<string> = setOf(
  'dbstat generate_series json_each json_tree jsonb_each jsonb_tree',
)

/** Table functions that reach files or raw pages. They also work without brackets, with arguments in `WHERE`. */
export const FILE_TABLES: ReadonlySet<string> = setOf('fsdir zipfile sqlite_dbpage sqlite_dbdata sqlite_dbptr')

/** These pragmas only report, and their argument says on what. */
export const REPORTING_PRAGMAS: ReadonlySet<string> = setOf(`
  foreign_key_check foreign_key_list index_info index_list index_xinfo integrity_check quick_check table_info table_list
  table_xinfo
`)

/** These only report when they have no argument. Others act even then, such as `optimize` and `wal_checkpoint`. */
export const READABLE_PRAGMAS: ReadonlySet<string> = setOf(`
  application_id auto_vacuum automatic_index busy_timeout cache_size collation_list compile_options data_version
  database_list defer_foreign_keys encoding foreign_keys freelist_count function_list journal_mode locking_mode
  max_page_count mmap_size module_list page_count page_size pragma_list query_only recursive_triggers schema_version
  secure_delete synchronous temp_store trusted_schema user_version wal_autocheckpoint
`)

/** Settings of one connection that store nothing in the database. */
export const SETTABLE_PRAGMAS: ReadonlySet<string> = setOf(
  'automatic_index busy_timeout cache_size case_sensitive_like defer_foreign_keys foreign_keys',
)
