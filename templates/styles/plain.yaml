# An English report that follows no standard.
margins: {left: 25, right: 25, top: 22, bottom: 25}
font_size: 12
heading_size: 15
caption_size: 11
table_size: 10.5
listing_size: 8
line_spacing: 1.15
indent: 0
page_number: bottom-center
opening: title-page
contents: true
section_on_new_page: false
section_capitals: false
section_centred: false
unnumbered_parts: false
numbering: continuous
formula_numbers: referred
caption_separator: ". "
table_caption_indented: false
table_lines: horizontal
