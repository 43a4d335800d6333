# Laid over any style for keys, task sheets and other documents of a few pages.
font_size: 11
heading_size: 12
caption_size: 11
table_size: 10
line_spacing: 1.05
indent: 0
section_on_new_page: false
section_capitals: false
section_centred: false
numbering: continuous
table_caption_indented: false
