# DSTU 3008:2015.
margins: {left: 25, right: 15, top: 20, bottom: 20}
font_size: 14
heading_size: 14
caption_size: 14
table_size: 12
listing_size: 8
line_spacing: 1.5
indent: 1.25
page_number: top-right
opening: title-page
contents: true
section_on_new_page: false
section_capitals: true
section_centred: true
unnumbered_parts: true
numbering: by-section
formula_numbers: referred
caption_separator: " — "
table_caption_indented: true
table_lines: grid
