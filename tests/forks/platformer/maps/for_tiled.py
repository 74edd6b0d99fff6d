"""Copies MAP to MAP.plain.tmx without its shapes, and prints where tmxrasterizer will put its cells."""
import math
import sys
import xml.etree.ElementTree as xml

tree = xml.parse(sys.argv[1])
root = tree.getroot()
for group in root.iter("objectgroup"):
    for shape in [each for each in group.findall("object") if not {"gid", "template"} & set(each.attrib)]:
        group.remove(shape)
tree.write(sys.argv[1] + ".plain.tmx")


def least_offset(group, key):
    return min([0] + [float(layer.get(key, 0)) + (least_offset(layer, key) if layer.tag == "group" else 0) for layer in group])


size = [int(root.get(side)) * int(root.get("tile" + side)) for side in ("width", "height")]
print("{}x{}+{}+{}".format(*size, *(math.ceil(-least_offset(root, key)) for key in ("offsetx", "offsety"))))
