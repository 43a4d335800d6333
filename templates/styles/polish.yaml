# The usual practice of Polish technical universities, which no standard fixes.
margins: {left: 20, right: 20, top: 20, bottom: 20}
font_size: 12
heading_size: 14
caption_size: 11
table_size: 11
listing_size: 8
line_spacing: 1.15
indent: 0.75
page_number: bottom-center
opening: header-table
contents: false
section_on_new_page: false
section_capitals: false
section_centred: false
unnumbered_parts: false
numbering: continuous
formula_numbers: all
caption_separator: ": "
table_caption_indented: false
table_lines: grid
