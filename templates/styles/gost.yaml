# GOST 7.32-2017.
margins: {left: 30, right: 15, top: 20, bottom: 20}
font_size: 14
heading_size: 14
caption_size: 14
table_size: 12
listing_size: 8
line_spacing: 1.5
indent: 1.25
page_number: bottom-center
opening: title-page
contents: true
section_on_new_page: true
section_capitals: false
section_centred: false
unnumbered_parts: true
numbering: continuous
formula_numbers: all
caption_separator: " — "
table_caption_indented: false
table_lines: grid
